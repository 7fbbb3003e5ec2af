import { newWeapon, RELOADS, type Weapon } from '../rules/sheet'
import { cite, Misread } from './misread'
import { withinLimit } from './score-tree'
import { isMark, isWord, wholeNumber, type Token } from './tokens'

type Flags = Omit<Weapon, 'name' | 'stun' | 'wound' | 'using'>

export const flagsOf = ({ pointImpact, ranged, long, epic, auto, shots, reload }: Weapon): Flags => ({
  pointImpact,
  ranged,
  long,
  epic,
  auto,
  shots,
  reload,
})

const SWITCHES = new Map<string, Partial<Weapon>>([
  ['point-impact', { pointImpact: true }],
  ['pointimpact', { pointImpact: true }],
  ['ranged', { ranged: true }],
  ['plain', flagsOf(newWeapon())],
  ['melee', { ranged: false }],
  ['long', { long: true }],
  ['epic', { epic: true }],
  ['auto', { auto: true }],
  ['automatic', { auto: true }],
])

function shotsIn(token: Token): Partial<Weapon> {
  const shots = withinLimit(wholeNumber(token), 'shots')
  if (shots < 1) throw new Misread('A weapon that counts its shots holds at least 1.')
  return { shots }
}

/** The flag that starts at `at`: what it sets, and where it ends. */
export function flagAt(tokens: readonly Token[], at: number): { sets: Partial<Weapon>; end: number } | null {
  const first = tokens[at]
  const next = isMark(tokens[at + 1], ':=-') ? at + 2 : at + 1
  const [second, end] = [tokens[next], next + 1]
  if (first?.kind === 'number' && isWord(second, 'shots', 'shot')) {
    // In `14/15 shots 6` the 15 is a rating.
    const counted = tokens[isMark(tokens[end], ':=') ? end + 1 : end]?.kind === 'number'
    return counted ? null : { sets: shotsIn(first), end }
  }
  if (first?.kind !== 'word') return null
  if (first.key === 'point' && isWord(second, 'impact')) return { sets: { pointImpact: true }, end }
  if (first.key === 'shots' && second?.kind === 'number') return { sets: shotsIn(second), end }
  if (first.key === 'reload') {
    const reload = RELOADS.find((kind) => isWord(second, kind))
    if (reload) return { sets: { reload }, end }
    throw new Misread(`${cite(second?.text ?? '')} is no way to reload. Use ${RELOADS.join(', ')}.`)
  }
  const sets = SWITCHES.get(first.key)
  return sets ? { sets, end: at + 1 } : null
}

export function writeFlags({ pointImpact, ranged, long, epic, auto, shots, reload }: Weapon): string[] {
  const switches = Object.entries({ 'point-impact': pointImpact, ranged, long, epic, auto })
  return [
    ...switches.flatMap(([flag, on]) => (on ? flag : [])),
    ...(shots === null ? [] : [`shots ${shots}`]),
    ...(reload === null ? [] : [`reload ${reload}`]),
  ]
}
