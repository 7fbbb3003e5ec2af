import type { GeneratorState } from '../rules/dice'
import type { DrawReason } from './play'

export const FATES = ['wounded', 'knockedOut', 'bleeding', 'killed'] as const
export type Fate = (typeof FATES)[number]
export const FATE_NAMES: Record<Fate, string> = {
  wounded: 'Wounded',
  knockedOut: 'Knocked out',
  bleeding: 'Left bleeding',
  killed: 'Killed',
}

/** In how many runs one fighter met each fate. The killed count as wounded, and as nothing else. */
export interface FighterReport extends Record<Fate, number> {
  id: string
  name: string
  sideId: string
  /** A player character; in a fight with none, anyone of the first side. */
  hero: boolean
}

/** All figures are counts of runs, but for the means. */
export interface Report {
  runs: number
  /** In the order of the fight's sides. Allies each count a win that they share. */
  wins: number[]
  /** The wins of the heroes' side. */
  heroWins: number
  draws: number
  drawReasons: Record<DrawReason, number>
  meanRounds: number
  /** Among crowds and the people in structures. */
  meanCasualties: number
  /** How many runs lasted 0, 1, 2 … rounds. */
  rounds: number[]
  fighters: FighterReport[]
  /** Runs in which at least one hero was killed. */
  anyHeroKilled: number
  /** The dice that two of the runs began with, which is all that a replay needs. */
  typical: GeneratorState
  worst: GeneratorState
}

const Z_95 = 1.96

/** How far the true chance may be from `count / runs`, at 95% confidence. Wilson's interval holds near 0 and 1 too. */
export function marginOfError(count: number, runs: number): number {
  const [seen, z2] = [count / runs, Z_95 ** 2 / runs]
  const centre = (seen + z2 / 2) / (1 + z2)
  const reach = (Z_95 * Math.sqrt((seen * (1 - seen) + z2 / 4) / runs)) / (1 + z2)
  return reach + Math.abs(centre - seen)
}

/** The wider margin of the heroes' two chances: to win, and that one of them dies. */
export function widestMargin({ heroWins, anyHeroKilled, runs }: Report): number {
  return Math.max(marginOfError(heroWins, runs), marginOfError(anyHeroKilled, runs))
}

/** `41.3%` and `±1.0`. What happened at all is never shown as 0, nor what failed once as 100. */
export function shareOf(count: number, runs: number): { chance: string; margin: string } {
  const shown = ((100 * count) / runs).toFixed(1)
  const rare = shown === '0.0' && count > 0 ? '<0.1' : shown === '100.0' && count < runs ? '>99.9' : shown
  return { chance: `${rare}%`, margin: `±${Math.max(0.1, 100 * marginOfError(count, runs)).toFixed(1)}` }
}

/** The fewest rounds within which this part of the runs ended. */
export function roundsWithin({ rounds, runs }: Pick<Report, 'rounds' | 'runs'>, part: number): number {
  let ended = 0
  return rounds.findIndex((count) => (ended += count) >= part * runs)
}
