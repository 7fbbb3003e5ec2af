import { areAllied, isNeutral } from '../encounter/alliances'
import { isSummoned } from '../encounter/appearance'
import { totalCasualties } from '../encounter/crowds'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { findFighter, isOut, labelOf } from '../encounter/roster'
import { isPlayer } from '../rules/combatant'
import type { GeneratorState } from '../rules/dice'
import { bleedsOutIn } from '../rules/injury'
import { DRAW_REASONS, type DrawReason, type Run } from './play'
import { FATES, roundsWithin, type FighterReport, type Report } from './report'

/** A death outweighs any number of knockouts, and a knockout any number of wounds. */
const GRIEF = { killed: 1_000_000, knockedOut: 1000, wounded: 1 }

interface Ending {
  count: number
  /** The dice of the first run of each length. */
  byLength: Map<number, GeneratorState>
}

/** What some runs came to, as plain data that a worker can send. */
export interface Tally extends Pick<Report, 'runs' | 'drawReasons' | 'fighters' | 'anyHeroKilled'> {
  casualties: number
  rounds: (number | undefined)[]
  /** By winner; null is a draw. */
  endings: Map<string | null, Ending>
  worst: { grief: number; dice: GeneratorState }
}

/** Those whose fate is still open. Someone knocked out earlier in this fight may yet bleed to death. */
function castOf(start: Fight): Fighter[] {
  const isAtStake = (fighter: Fighter): boolean =>
    !isOut(fighter) || (start.round > 0 && fighter.vitals.down === 'knocked-out')
  return start.fighters.filter((each) => isAtStake(each) && !isNeutral(start, each) && !isSummoned(each))
}

/** The player characters; in a fight with none, the first side. */
export function heroesOf(start: Fight): Fighter[] {
  const cast = castOf(start)
  const firstSide = start.sides.find(({ id }) => cast.some(({ sideId }) => sideId === id))
  return cast.some(isPlayer) ? cast.filter(isPlayer) : cast.filter(({ sideId }) => sideId === firstSide?.id)
}

export function newTally(start: Fight): Tally {
  const heroes = new Set(heroesOf(start))
  return {
    runs: 0,
    casualties: 0,
    anyHeroKilled: 0,
    drawReasons: { 'no-harm': 0, 'too-long': 0, 'all-out': 0 },
    rounds: [],
    endings: new Map(),
    worst: { grief: -1, dice: start.generator },
    fighters: castOf(start).map((fighter) => ({
      id: fighter.id,
      name: labelOf(start, fighter),
      sideId: fighter.sideId,
      hero: heroes.has(fighter),
      wounded: 0,
      knockedOut: 0,
      bleeding: 0,
      killed: 0,
    })),
  }
}

function endingFor({ endings }: Tally, winner: string | null): Ending {
  const ending = endings.get(winner) ?? { count: 0, byLength: new Map<number, GeneratorState>() }
  endings.set(winner, ending)
  return ending
}

const coreDiceOf = (fighter: Fighter): number => ('core' in fighter ? fighter.core.dice : 0)

/** Returns the grief that it brings the heroes. A wrecked vehicle counts as killed. */
function countFate(report: FighterReport, before: Fighter, after: Fighter): number {
  const { vitals, damage } = after
  const killed = vitals.down === 'dead' || damage === 'collapsed'
  const knockedOut = vitals.down === 'knocked-out'
  const wounded =
    killed ||
    vitals.wounds.length > before.vitals.wounds.length ||
    coreDiceOf(after) < coreDiceOf(before) ||
    damage !== before.damage
  if (killed) report.killed++
  if (knockedOut) report.knockedOut++
  if (wounded) report.wounded++
  if (bleedsOutIn(vitals) !== null) report.bleeding++
  if (!report.hero) return 0
  return killed ? GRIEF.killed : knockedOut ? GRIEF.knockedOut : wounded ? GRIEF.wounded : 0
}

export function countRun(
  tally: Tally,
  start: Fight,
  { fight, rounds, ending }: Run,
  dice: GeneratorState,
): void {
  tally.runs++
  tally.casualties += totalCasualties(fight) - totalCasualties(start)
  tally.rounds[rounds] = (tally.rounds[rounds] ?? 0) + 1
  if ('draw' in ending) tally.drawReasons[ending.draw]++
  const like = endingFor(tally, 'winner' in ending ? ending.winner : null)
  like.count++
  if (!like.byLength.has(rounds)) like.byLength.set(rounds, dice)

  let grief = 0
  for (const report of tally.fighters) {
    const before = findFighter(start, report.id)
    const after = findFighter(fight, report.id)
    if (before && after) grief += countFate(report, before, after)
  }
  if (grief >= GRIEF.killed) tally.anyHeroKilled++
  if (grief > tally.worst.grief) tally.worst = { grief, dice }
}

/** Adds the runs that came next, as if they had been counted one by one. */
export function addTally(tally: Tally, later: Tally): void {
  tally.runs += later.runs
  tally.casualties += later.casualties
  tally.anyHeroKilled += later.anyHeroKilled
  for (const reason of Object.keys(DRAW_REASONS) as DrawReason[])
    tally.drawReasons[reason] += later.drawReasons[reason]
  for (const [length, count] of later.rounds.entries())
    tally.rounds[length] = (tally.rounds[length] ?? 0) + (count ?? 0)
  for (const [winner, { count, byLength }] of later.endings) {
    const like = endingFor(tally, winner)
    like.count += count
    for (const [length, dice] of byLength) if (!like.byLength.has(length)) like.byLength.set(length, dice)
  }
  for (const [at, report] of tally.fighters.entries())
    for (const fate of FATES) report[fate] += later.fighters[at]?.[fate] ?? 0
  if (later.worst.grief > tally.worst.grief) tally.worst = later.worst
}

export function reportOf({ sides, generator }: Fight, tally: Tally): Report {
  const { runs, anyHeroKilled, endings, fighters } = tally
  const rounds = Array.from(tally.rounds, (count) => count ?? 0)
  const [commonest] = [...endings.values()].sort((a, b) => b.count - a.count)
  const median = roundsWithin({ rounds, runs }, 0.5)
  const [typical] = [...(commonest?.byLength ?? [])].sort(
    ([a], [b]) => Math.abs(a - median) - Math.abs(b - median),
  )
  const winsOf = (sideId = ''): number =>
    endings.get(sides.find(({ id }) => areAllied(sides, id, sideId))?.id ?? sideId)?.count ?? 0
  return {
    runs,
    wins: sides.map(({ id }) => winsOf(id)),
    heroWins: winsOf(fighters.find(({ hero }) => hero)?.sideId),
    draws: endings.get(null)?.count ?? 0,
    drawReasons: { ...tally.drawReasons },
    meanRounds: rounds.reduce((sum, count, length) => sum + count * length, 0) / runs,
    meanCasualties: tally.casualties / runs,
    rounds,
    fighters: fighters.map((report) => ({ ...report })),
    anyHeroKilled,
    typical: typical?.[1] ?? generator,
    worst: tally.worst.dice,
  }
}
