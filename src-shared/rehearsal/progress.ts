import type { Fight } from '../encounter/fight'
import { diceAfter, type GeneratorState } from '../rules/dice'
import { Rehearsal } from './rehearsal'
import { widestMargin, type Report } from './report'
import { tacticianFor, type Tactics } from './tactics'
import { addTally, newTally, reportOf, type Tally } from './tally'

// A rehearsal on several cores. Each run has dice of its own and batches are counted in order, so the result is the
// same however many cores there are, and whichever is the quickest.

export interface Job {
  fight: Fight
  tactics: Tactics
  runs: number
  /** Ends it early, once it has so many runs and the heroes' chances are known to within this. */
  enough?: { runs: number; margin: number }
}

export interface Batch extends Pick<Job, 'fight' | 'tactics' | 'runs'> {
  /** The same for all batches of one job. */
  jobId: number
  /** How many runs come before it. */
  from: number
  dice: GeneratorState
}

export type Core = (batch: Batch) => Promise<Tally>

/** Runs times fighters. A batch takes some tens of milliseconds; the first is smaller, to give rough figures at once. */
const BATCH_SIZE = { first: 300, later: 1500 }

/** What a worker does. It keeps what it has worked out about a fight from one batch to the next. */
export function batchPlayer(): (batch: Batch) => Tally {
  let last: { jobId: number; rehearsal: Rehearsal } | undefined
  return ({ jobId, fight, tactics, dice, runs }) => {
    if (last?.jobId !== jobId) last = { jobId, rehearsal: new Rehearsal(fight, tacticianFor(tactics)) }
    return last.rehearsal.tallyOf(dice, runs)
  }
}

let jobsMade = 0

/** Hands out one job's batches, and adds up what comes back. */
export class Progress {
  /** Null until the first batch is back. */
  report: Report | null = null
  isDone = false
  handedOut = 0
  private readonly jobId = ++jobsMade
  private readonly tally: Tally
  private readonly outOfTurn = new Map<number, Tally>()
  private dice: GeneratorState

  constructor(readonly job: Job) {
    this.tally = newTally(job.fight)
    this.dice = job.fight.generator
  }

  get hasBatch(): boolean {
    return !this.isDone && this.handedOut < this.job.runs
  }

  nextBatch(): Batch {
    const { jobId, dice, handedOut: from } = this
    const { fight, tactics } = this.job
    const size = BATCH_SIZE[from === 0 ? 'first' : 'later'] / fight.fighters.length
    const runs = Math.min(Math.ceil(size), this.job.runs - from)
    this.handedOut += runs
    this.dice = diceAfter(dice, runs)
    return { jobId, fight, tactics, from, runs, dice }
  }

  add({ from }: Batch, played: Tally): void {
    const { tally, outOfTurn } = this
    const { fight, runs, enough } = this.job
    outOfTurn.set(from, played)
    for (let next = outOfTurn.get(tally.runs); next && !this.isDone; next = outOfTurn.get(tally.runs)) {
      outOfTurn.delete(tally.runs)
      addTally(tally, next)
      this.report = reportOf(fight, tally)
      const isSharp = enough && tally.runs >= enough.runs && widestMargin(this.report) <= enough.margin
      this.isDone = isSharp || tally.runs === runs
    }
  }
}

/** Keeps every core busy, on whichever job is furthest behind. `afterBatch` returns false to stop. */
export async function playAll(
  all: readonly Progress[],
  cores: readonly Core[],
  afterBatch = (): boolean => true,
): Promise<void> {
  const work = async (core: Core): Promise<void> => {
    do {
      const [progress] = all.filter(({ hasBatch }) => hasBatch).sort((a, b) => a.handedOut - b.handedOut)
      if (!progress) return
      const batch = progress.nextBatch()
      progress.add(batch, await core(batch))
    } while (afterBatch())
  }
  await Promise.all(cores.map(work))
}
