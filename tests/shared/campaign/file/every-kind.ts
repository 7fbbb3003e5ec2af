import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { armouryOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignRecord } from '@shared/campaign/records'
import type { Command } from '@shared/encounter/commands'
import { ORDERS, type Fight, type OrderId } from '@shared/encounter/fight'
import { defaultPlan } from '@shared/encounter/plans'
import { canAct, findFighter, likelyTarget } from '@shared/encounter/roster'
import { likelyArm } from '@shared/encounter/strikes'
import { fightChange } from '@shared/fights/fight-change'
import { fightFrom } from '@shared/fights/start-fight'
import { archetypeOf } from '@shared/library/archetypes/own'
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
function fightInProgress(campaign: RecordSet, order: OrderId): CampaignRecord[] {
  const roster = campaign
    .all('character')
    .slice(0, 8)
    .map((character, index) => newRosterEntry(character, index % 2 ? 'foes' : 'party'))
  const prepared = newEncounter(`fight-${order}`, { name: `A ${order} fight`, order, roster })
  const played = new RecordSet([{ ...prepared, fight: fightFrom(prepared, campaign, 1) }])
  for (let gesture = 0; gesture < 60; gesture++) {
    const encounter = played.get('encounter', prepared.id)!
    const byHand = gesture >= 6
    if (byHand && encounter.fight!.byHand && encounter.fight!.steps.length > 0) break
    const { change, refusal } = fightChange(encounter, { ...nextCommand(encounter.fight!), byHand })
    if (refusal) throw new Error(refusal.reason)
    played.apply(change)
  }
  return [...played.all('encounter'), ...played.all('log')]
}

/** What a new version's frozen fixture is made of. */
export function everyKind(): CampaignRecord[] {
  const sample = sampleCampaign()
  const campaign = new RecordSet(sample)
  const first = campaign.all('character')[0]!
  return [
    ...sample.map((record) => (record === first ? { ...first, portraitId: 'pixel' } : record)),
    { kind: 'portrait', id: 'pixel', dataUrl: PIXEL },
    { kind: 'history', id: 'scar', characterId: first.id, at: 3600, about: 'wound', text: 'Cut on the quay' },
    armouryOf(campaign),
    archetypeOf('pattern', first),
    ...ORDERS.flatMap((order) => fightInProgress(campaign, order)),
  ]
}
