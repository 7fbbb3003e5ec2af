import { campsOf } from '../encounter/alliances'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { isOut, labelOf } from '../encounter/roster'
import { diceAfter, type GeneratorState } from '../rules/dice'
import { playFight } from './play'
import type { Report } from './report'
import { Tactician } from './tactics'
import { addTally, countRun, newTally, reportOf, type Tally } from './tally'

export const DEFAULT_RUNS = 10_000
/** The window and the command line share it, so the same encounter gives the same figures in both, each time. */
export const DEFAULT_SEED = 1

/** Why a fight cannot be rehearsed; null where it can. */
export function cannotRehearse(fight: Fight): string | null {
  const { fighters } = fight
  const sides = new Set(fighters.filter((fighter) => !isOut(fighter)).map(({ sideId }) => sideId))
  if (campsOf(fight.sides.filter(({ id }) => sides.has(id))).length >= 2) return null
  if (sides.size >= 2) return 'A rehearsal needs two sides that are foes. These are allied or neutral.'
  const unfit = fighters.find((fighter) => !sides.has(fighter.sideId))
  const who = unfit
    ? ` ${labelOf(fight, unfit)} is ${unfit.vitals.down?.replace('-', ' ') ?? 'out of the fight'}.`
    : ''
  return `A rehearsal needs someone fit to fight on at least two sides.${who}`
}

/** V8 compares short strings from JSON by address, and others letter by letter. A fight compares them all the time. */
function withQuickStrings(fight: Fight): Fight {
  const reread = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T
  // Copies go on sharing one sheet, whose scores are then looked up once.
  const sheets = new Map(fight.fighters.map(({ sheet }) => [sheet, reread(sheet)]))
  const quick = reread(fight)
  for (const [at, { sheet }] of fight.fighters.entries())
    (quick.fighters[at] as Fighter).sheet = sheets.get(sheet) ?? sheet
  return quick
}

/** Plays one fight again and again, on one core. The first run has the fight's own dice. */
export class Rehearsal {
  private readonly start: Fight
  private readonly tally: Tally

  constructor(
    start: Fight,
    private readonly tactician = new Tactician(),
  ) {
    this.start = withQuickStrings(start)
    this.tally = newTally(start)
  }

  /** Of so many runs, from the one with these dice on. */
  tallyOf(first: GeneratorState, runs: number): Tally {
    const { start, tactician } = this
    const tally = newTally(start)
    for (let dice = first; tally.runs < runs; dice = diceAfter(dice, 1))
      countRun(tally, start, playFight(start, dice, tactician), dice)
    return tally
  }

  play(runs: number): this {
    addTally(this.tally, this.tallyOf(diceAfter(this.start.generator, this.tally.runs), runs))
    return this
  }

  report(): Report {
    return reportOf(this.start, this.tally)
  }
}
