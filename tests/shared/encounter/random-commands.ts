import type { Action } from '@shared/encounter/actions'
import type { Command } from '@shared/encounter/commands'
import type { Fight } from '@shared/encounter/fight'
import { findFighter } from '@shared/encounter/roster'
import { armsAndPowers } from '@shared/rules/combatant'
import { rollDie, type Generator } from '@shared/rules/dice'
import { RANGES } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { STYLE_IDS } from '@shared/rules/styles'
import { DEGREES } from '@shared/rules/tests'
import {
  CLAW,
  GIANT_SIZE,
  KNIFE,
  mapOf,
  POWERS,
  recruit,
  SPEAR,
  SWORD,
  traits,
  weapon,
  type Who,
} from './scene'

export const CAST: Record<string, Who> = {
  Ana: {
    role: 'player',
    Prowess: 14,
    speed: 2,
    weapons: [SWORD, weapon('Musket', 14, { ranged: true, shots: 1, reload: 'muzzle' })],
    vitals: { karma: 3 },
  },
  Kai: {
    side: 'a',
    nature: 'kaiju',
    powers: [GIANT_SIZE, ...POWERS],
    erupted: { traits: traits({ Strength: 30 }), weapons: [CLAW], armor: { body: 0, head: 0 } },
    vitals: { primal: 3, celestial: 2 },
  },
  Thug: {
    role: 'extra',
    count: 3,
    Strength: 15,
    weapons: [KNIFE, weapon('Gun', 9, { ranged: true, auto: true, shots: 10, reload: 'hand' })],
  },
  Guard: { arrives: 2, sheathed: true, weapons: [SPEAR] },
  Car: { nature: 'vehicle', Strength: 20, arrives: 'called' },
}

export const MAP = 'Yard - Floor -sight- Catwalk (cover 2); Floor -way- Office - Catwalk; Cellar'
const OTHER_MAP = mapOf('Floor - Yard - Roof')

/** Commands about zones, allies and crowds. */
export function randomBattlefieldCommand(fight: Fight, generator: Generator): Command {
  const pick = <T>(options: readonly T[]) => options[rollDie(generator, options.length) - 1]!
  const anyone = () => pick([...fight.fighters.map(({ id }) => id), 'nobody'])
  const fighterId = fight.actingId ?? anyone()
  const zoneId = pick(['Yard', 'Floor', 'Floor', 'Catwalk', 'Office', 'Cellar'])
  const crowdId = fight.crowds[0]?.id ?? 'nothing'
  const thingId = pick([crowdId, fight.structures[0]?.id ?? 'nothing'])
  const sideId = () => pick(fight.sides).id
  const intent = () => {
    const kind = pick(['move', 'take-cover', 'attack', 'reload', 'smash', 'distract'] as const)
    return {
      kind,
      text: '',
      targetId: kind === 'smash' ? thingId : anyone(),
      weapon: pick(['Gun', 'Claw', 'Blaze', 'Fog']),
      adjustment: 0,
      zoneId,
    }
  }
  const moves: Command[] =
    fight.order === 'tactical'
      ? [
          {
            type: 'declare',
            plans: fight.fighters.map(({ id }) => ({
              fighterId: id,
              plan: { intents: [intent(), intent()], bonusDice: 0, secret: false },
            })),
          },
        ]
      : [
          { type: 'act', fighterId, action: { type: 'move', zoneId }, together: [anyone()] },
          { type: 'act', fighterId, action: { type: 'take-cover' } },
        ]
  const command = pick<Command>([
    ...moves,
    ...moves,
    { type: 'put', id: pick([anyone(), anyone(), thingId]), zoneId },
    { type: 'set-map', map: pick([mapOf(MAP), mapOf(MAP), OTHER_MAP, null]) },
    {
      type: 'set-allegiance',
      sideId: sideId(),
      allegiance: pick(['alone', 'alone', 'neutral', { allyId: sideId() }] as const),
    },
    { type: pick(['hit-bystander', 'hit-bystander', 'remove-crowd'] as const), crowdId },
    { type: 'add-crowd', name: 'Crowd', people: 3, toughness: 10, zoneId },
    { type: 'blast', crowdId, rating: 14 },
    {
      type: 'crush',
      fighterId: fight.fighters.find(({ characterId }) => characterId === 'Watch')?.id ?? fighterId,
      targetId: thingId,
    },
    { type: 'set-casualties', crowdId, casualties: pick([0, 2, 99]) },
  ])
  return { ...command, force: rollDie(generator, 8) === 1 }
}

/** Any command at all, sensible about half the time, so that fights both progress and meet nonsense. */
export function randomCommand(fight: Fight, generator: Generator): Command {
  const pick = <T>(options: readonly T[]) => options[rollDie(generator, options.length) - 1]!
  const oneIn = (sides: number) => rollDie(generator, sides) === 1
  const anyone = () => pick([...fight.fighters.map(({ id }) => id), 'nobody'])
  const fighterId = fight.actingId && !oneIn(4) ? fight.actingId : anyone()
  const fighter = findFighter(fight, fighterId)
  const arms = fighter ? armsAndPowers(fighter, undefined, fight.rules).map(({ key }) => key) : []
  const [targetId, weapon, structureId] = [
    anyone(),
    pick([...arms, ...arms, 'Wrestling']),
    fight.structures[0]?.id ?? '',
  ]
  const attack: Action = { type: 'attack', targetId, weapon, style: oneIn(2) ? 'standard' : pick(STYLE_IDS) }
  const actions: Action[] = [
    { ...attack, burst: 10, secondTargetId: anyone(), primal: 1 },
    { ...attack, weapon: 'Wrestling', forHold: true },
    { type: 'draw', weapon, from: 'holster' },
    { type: 'reload', weapon },
    { type: pick(['close', 'close', 'break-away', 'tend', 'talk-down'] as const), targetId },
    { type: pick(['escape', 'come-down'] as const) },
    { type: 'distract', targetId, penalty: 2 },
    { type: 'smash', targetId: structureId, weapon },
    { type: 'other', text: 'waits', lag: 0 },
  ]
  const intent = {
    kind: pick(['attack', 'defend', 'task', 'no-roll'] as const),
    text: '',
    targetId,
    weapon,
    adjustment: pick([-20, 0, 4]),
  }
  const answers: Command[] = [
    { type: pick(['decline', 'roll'] as const), rest: oneIn(2) },
    { type: 'counter', weapon: 'Unarmed' },
    { type: 'step-in', fighterId: anyone() },
    {
      type: 'karma',
      by: pick(['acting', 'resisting'] as const),
      takes: pick(['own-high', 'their-low'] as const),
    },
    { type: 'distract', penalty: 1 },
    { type: 'hit-scenery', structureId },
    { type: 'dictate', degree: pick(DEGREES) },
  ]
  const progress: Command[] =
    fight.order === 'tactical'
      ? [
          { type: pick(['roll-turn', 'resolve', 'next-round'] as const) },
          { type: 'resolve', targetId, resistance: 1 },
        ]
      : [
          fight.actingId ? { type: 'act', fighterId, action: attack } : { type: 'next-round' },
          { type: 'act', fighterId, action: pick(actions), together: oneIn(3) ? [anyone(), anyone()] : [] },
          { type: pick(['hold', 'step-in'] as const), fighterId },
        ]
  const meddling: Command[] = [
    { type: 'add', recruits: [recruit('Thug', { ...CAST.Thug, count: 1, side: pick(['a', 'b']) })] },
    {
      type: pick(['remove', 'backlash', 'erupt', 'steer', 'come-down', 'calm'] as const),
      fighterId: anyone(),
    },
    // Left to chance, the one kaiju erupts once in some twenty fights.
    { type: 'erupt', fighterId: fight.fighters.find(({ sheet }) => sheet.nature === 'kaiju')?.id ?? '' },
    { type: pick(['cancel', 'next-round'] as const) },
    { type: 'power', fighterId, index: POWERS.length },
    { type: 'call-in', fighterIds: [anyone()] },
    { type: 'leave', fighterId: anyone(), how: 'fled' },
    { type: 'open-with', fighterId, style: pick(['snap', 'aim', null] as const) },
    {
      type: 'declare',
      plans: [{ fighterId: anyone(), plan: { intents: [intent, intent], bonusDice: 1, secret: true } }],
    },
    { type: 'gut-check', fighterIds: [anyone()], text: '', difficulty: 10 },
    { type: 'roll', acting: { faces: [rollDie(generator, 12), 3] } },
    { type: 'spend', fighterId: anyone(), energy: pick(['primal', 'celestial'] as const) },
    { type: 'crush', fighterId, targetId: pick([structureId, targetId]) },
    { type: 'pass-time', seconds: pick([1, 30, 400]) },
    { type: 'first-aid', fighterId, patientId: targetId },
    { type: 'place', fighterId: anyone(), at: pick([null, -2, 5, 30]) },
    { type: 'swap', fighterId, otherId: targetId },
    oneIn(2)
      ? { type: 'set-range', fighterId, otherId: targetId, range: pick(RANGES) }
      : { type: 'set-cover', fighterId, targetIds: [targetId], cover: 2 },
    oneIn(4) ? { type: 'remove-structure', structureId } : { type: 'add-side', id: 'c', name: 'c' },
    oneIn(2)
      ? { type: 'remove-side', sideId: pick(['a', 'c']) }
      : { type: 'rename-side', sideId: 'c', name: '' },
    { type: 'set-asks', asks: pick(['nobody', 'players', 'everyone'] as const) },
    {
      type: 'update-sheet',
      characterId: 'Thug',
      sheet: recruit('Thug', { role: 'extra' }).sheet,
      accept: true,
    },
    {
      type: 'overrule',
      fighterId,
      changes: pick([
        { stunnedThrough: null, presence: 'present' },
        { reeling: true },
        { speed: 9 },
        { grappling: [] },
        { dice: 0 },
        { owed: null },
        { sideId: pick(['a', 'b', 'c']) },
        {
          sheet: fighter
            ? {
                ...fighter.sheet,
                weapons: fighter.sheet.weapons.map((each) => ({ ...each, name: `Old ${each.name}` })),
              }
            : recruit('').sheet,
        },
      ]),
    },
    {
      type: 'overrule',
      fighterId: targetId,
      changes: { vitals: { ...recruit('', CAST.Kai).vitals, wounds: [newWound('exceptional')] } },
    },
  ]
  const command = pick(oneIn(4) ? meddling : fight.steps.length > 0 ? answers : progress)
  return { ...command, force: oneIn(8), byHand: oneIn(10) }
}
