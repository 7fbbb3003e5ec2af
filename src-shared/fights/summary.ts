import { campsOf } from '../encounter/alliances'
import { isSummoned } from '../encounter/appearance'
import { casualtiesIn } from '../encounter/crowds'
import type { Fight, Side } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { labelOf, sceneryLabel, sidesStanding } from '../encounter/roster'
import { withAnd, withCommas } from '../numbers'
import { duration } from '../rules/injury'
import { displayName } from '../rules/sheet'

export const FATES = [
  'Standing',
  'Knocked out',
  'Dead',
  'Wrecked',
  'Fled',
  'Retreated',
  'Surrendered',
  'Never arrived',
] as const
export type Fate = (typeof FATES)[number]

export function fateOf(fighter: Fighter): Fate {
  const { vitals, damage, presence } = fighter
  if (presence === 'fled' && isSummoned(fighter)) return 'Retreated'
  if (vitals.down === 'dead') return 'Dead'
  if (damage === 'collapsed') return 'Wrecked'
  if (vitals.down) return 'Knocked out'
  return (
    { present: 'Standing', fled: 'Fled', surrendered: 'Surrendered', waiting: 'Never arrived' } as const
  )[presence]
}

/** One fighter, or copies of one extra who met the same fate. */
export interface Group {
  name: string
  characterId: string
  count: number
}

export interface FightSummary {
  /** Such as `Party held the field in round 4, after 9 s.` */
  outcome: string
  sides: { side: Side; fates: { fate: Fate; groups: Group[] }[] }[]
  wreckage: string[]
  /** Among crowds and the people in structures, such as `Tower: 12 of 40`. */
  casualties: string[]
}

function grouped(fight: Fight, fighters: Fighter[]): Group[] {
  const groups = new Map<string, Group>()
  for (const fighter of fighters) {
    const { characterId, sheet, renamed, id } = fighter
    const nameless = sheet.role === 'extra' && !renamed && !isSummoned(fighter)
    const key = nameless ? `copy of ${characterId}` : id
    const name = nameless ? displayName(sheet) : labelOf(fight, fighter)
    groups.set(key, { name, characterId, count: (groups.get(key)?.count ?? 0) + 1 })
  }
  return [...groups.values()]
}

export const groupName = ({ count }: Pick<Group, 'count'>, name: string): string =>
  count > 1 ? `${name} ×${count}` : name

function outcomeOf(fight: Fight): string {
  const [victor, ...others] = campsOf(sidesStanding(fight))
  const result = !victor
    ? 'Nobody was left standing'
    : others.length > 0
      ? 'The fight broke off'
      : `${withAnd(victor.map(displayName))} held the field`
  const time = fight.seconds > 0 ? `, after ${duration(fight.seconds)}` : ''
  return `${result} in round ${fight.round}${time}.`
}

export function summarise(fight: Fight): FightSummary {
  const sides = fight.sides.map((side) => {
    const fates = FATES.map((fate) => ({
      fate,
      groups: grouped(
        fight,
        fight.fighters.filter((fighter) => fighter.sideId === side.id && fateOf(fighter) === fate),
      ),
    }))
    return { side, fates: fates.filter(({ groups }) => groups.length > 0) }
  })
  const things = [
    ...fight.structures.map((structure) => ({
      name: sceneryLabel(fight, structure),
      damage: structure.damage,
    })),
    ...fight.fighters
      .filter((fighter) => fateOf(fighter) !== 'Wrecked')
      .map((fighter) => ({ name: labelOf(fight, fighter), damage: fighter.damage })),
  ]
  return {
    outcome: outcomeOf(fight),
    sides: sides.filter(({ fates }) => fates.length > 0),
    wreckage: things
      .filter(({ damage }) => damage !== 'intact')
      .map(({ name, damage }) => `${name} (${damage})`),
    casualties: [...fight.crowds, ...fight.structures].flatMap((thing) => {
      const lost = casualtiesIn(thing, fight.rules)
      return lost > 0
        ? `${sceneryLabel(fight, thing)}: ${withCommas(lost)} of ${withCommas(thing.people)}`
        : []
    }),
  }
}
