import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { KINDS } from '@shared/campaign/kinds'
import { armouryOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignRecord, Kind } from '@shared/campaign/records'
import type { Command } from '@shared/encounter/commands'
import { ORDERS, type Fight, type OrderId } from '@shared/encounter/fight'
import { canAct, findFighter, likelyTarget } from '@shared/encounter/roster'
import { likelyArm } from '@shared/encounter/strikes'
import { defaultPlan } from '@shared/encounter/tactical/plans'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange } from '@shared/fights/fight-change'
import { beginScene } from '@shared/fights/scene'
import { startFight } from '@shared/fights/start-fight'
import { archetypeOf } from '@shared/library/archetypes/own'
import { newContest } from '@shared/party/contests'
import { choiceOf } from '@shared/rules/score-tests'
import { sampleCampaign } from '@shared/sample/sample-campaign'

const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='

/** A plain way to carry any fight on. */
export function nextCommand(fight: Fight): Command {
  const step = fight.steps[0]
  if (step)
    return step.type === 'test' || step.type === 'roll' ? { type: 'roll', rest: true } : { type: 'decline' }
  if (fight.order === 'tactical' && fight.round > 0) {
    if (fight.slots.length > 0) return { type: 'resolve' }
    if (fight.stage !== 'declare') return { type: 'next-round' }
    const undeclared = fight.fighters.filter((fighter) => canAct(fighter) && !fighter.core.plan)
    const plans = undeclared.map((fighter) => ({ fighterId: fighter.id, plan: defaultPlan(fight, fighter) }))
    return plans.length > 0 ? { type: 'declare', plans } : { type: 'roll-turn' }
  }
  const acting = findFighter(fight, fight.actingId)
  const target = acting && likelyTarget(fight, acting)
  if (!acting || !target) return { type: 'next-round' }
  const weapon = likelyArm(fight, acting, target).key
  return {
    type: 'act',
    fighterId: acting.id,
    action: { type: 'attack', targetId: target.id, weapon, style: 'standard' },
  }
}

/** Plays a few gestures with the real engine, and stops with a roll pending. */
function fightInProgress(campaign: RecordSet, order: OrderId) {
  const roster = campaign
    .all('character')
    .slice(0, 8)
    .map((character, index) => newRosterEntry(character, index % 2 ? 'foes' : 'party'))
  const prepared = newEncounter(`fight-${order}`, { name: `A ${order} fight`, order, roster })
  campaign.apply(startFight(campaign, prepared, 1).change!)
  for (let gesture = 0; gesture < 60; gesture++) {
    const encounter = campaign.get('encounter', prepared.id)!
    const fight = fightOf(campaign, encounter)!
    const byHand = gesture >= 6
    if (byHand && fight.byHand && fight.steps.length > 0) break
    const { change, refusal } = fightChange(campaign, encounter, { ...nextCommand(fight), byHand })
    if (refusal) throw new Error(refusal.reason)
    campaign.apply(change)
  }
}

/** What a new version's frozen fixture is made of. */
export function everyKind(): CampaignRecord[] {
  const campaign = new RecordSet(sampleCampaign())
  const first = campaign.all('character')[0]!
  const put: CampaignRecord[] = [
    { ...first, portraitId: 'pixel' },
    { kind: 'portrait', id: 'pixel', dataUrl: PIXEL },
    {
      kind: 'picture',
      id: 'chart',
      name: 'Chart.png',
      file: `${'0'.repeat(64)}.png`,
      width: 8,
      height: 6,
      bytes: 90,
    },
    {
      kind: 'pin',
      id: 'cove',
      file: `${'0'.repeat(64)}.png`,
      x: 0.25,
      y: 0.5,
      name: 'Cove',
      targetId: first.id,
      revealed: false,
    },
    { kind: 'picture-folder', id: 'picture-folder', name: 'Saga pictures' },
    { kind: 'history', id: 'scar', characterId: first.id, at: 3600, about: 'wound', text: 'Cut on the quay' },
    { kind: 'secret-name', id: 'former', characterId: 'gone', name: 'Silas Crowe', alias: '', extra: false },
    newContest('chase', { characterId: first.id, score: choiceOf(['Athletics']) }, { lead: 2, rolls: 1 }),
    { kind: 'night', id: 'eve', name: 'Night 1', planId: null, startedAt: 1_800_000_000_000, recaps: null },
    armouryOf(campaign),
    archetypeOf('pattern', first),
    {
      kind: 'question',
      id: 'clash',
      about: first.id,
      kept: { at: 1_800_000_000_000, records: [first] },
      other: { at: null, records: [] },
      drops: [first.id],
    },
  ]
  campaign.apply({ put, remove: [] })
  const kaiju = campaign
    .all('character')
    .findLast(({ nature, vitals }) => nature === 'kaiju' && !vitals.eruption)!
  campaign.apply(beginScene(campaign, kaiju, { type: 'backlash' }, 1, () => 'backlash').change!)
  const unhurt = [...campaign.all('character')]
  for (const order of ORDERS) {
    // Those who fell in one fight are needed for the next.
    campaign.apply({ put: unhurt, remove: [] })
    fightInProgress(campaign, order)
  }
  return (Object.keys(KINDS) as Kind[]).flatMap((kind) => [...campaign.all(kind)])
}
