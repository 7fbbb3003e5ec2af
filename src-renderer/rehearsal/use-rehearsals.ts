import { playAll, Progress, type Core, type Job } from '@shared/rehearsal/progress'
import type { Report } from '@shared/rehearsal/report'
import { isSame } from '@shared/same'
import { useEffect, useState } from 'react'
import { holdWorkers } from './workers'

const SHOW_EVERY_MS = 120

export const NO_JOBS: readonly Job[] = []

interface Figures<J> {
  jobs: readonly J[]
  /** For each job; null until it has rough figures. */
  reports: (Report | null)[]
  isDone: boolean
  failure: string | null
}

/** Plays the jobs that it was last given. One that equals an earlier job goes on from where that one is. */
class Runner<J extends Job> {
  private all: Progress[] = []
  /** Batches of earlier jobs come back too, and may be of use to the present ones. */
  private onBatch: (() => void) | null = null

  constructor(private readonly show: (figures: Figures<J>) => void) {}

  /** Returns what stops it. */
  play(jobs: readonly J[], cores: readonly Core[]): () => void {
    const all = jobs.map((job) => this.all.find((known) => isSame(known.job, job)) ?? new Progress(job))
    let timer: ReturnType<typeof setTimeout> | undefined
    let shownAt = -Infinity
    let failure: string | null = null
    const show = (): void => {
      timer = undefined
      const reports = all.map(({ report }) => report)
      if (!failure && !reports.some(Boolean)) return
      shownAt = performance.now()
      this.show({ jobs, reports, failure, isDone: all.every(({ isDone }) => isDone) })
    }
    const showSoon = (): void => {
      timer ??= setTimeout(show, Math.max(0, shownAt + SHOW_EVERY_MS - performance.now()))
    }
    this.all = all
    this.onBatch = showSoon
    showSoon()
    playAll(all, cores, () => {
      this.onBatch?.()
      return this.onBatch === showSoon && !failure
    }).catch((error: Error) => {
      failure = `The rehearsal stopped. ${error.message}`
      this.forget()
      if (this.onBatch === showSoon) showSoon()
    })
    return () => {
      this.onBatch = null
      clearTimeout(timer)
    }
  }

  /** For when a batch that was handed out will never come back. */
  forget(): void {
    this.all = []
  }
}

interface Rehearsals<J> {
  /** The latest figures. Those of earlier jobs stay until these have some. */
  shown: Figures<J> | null
  /** The same, if they are of these jobs. */
  current: Figures<J> | null
  running: boolean
}

/** Plays jobs in workers, and follows their figures. `paused` keeps the figures so far. */
export function useRehearsals<J extends Job>(
  jobs: readonly J[],
  cores: readonly Core[],
  paused = false,
): Rehearsals<J> {
  const [shown, setShown] = useState<Figures<J> | null>(null)
  const [runner] = useState(() => new Runner<J>(setShown))
  useEffect(() => {
    const letGo = holdWorkers()
    return () => {
      letGo()
      runner.forget()
    }
  }, [runner])
  useEffect(() => (paused ? undefined : runner.play(jobs, cores)), [runner, jobs, cores, paused])

  const current = shown?.jobs === jobs ? shown : null
  const running = jobs.length > 0 && !paused && !current?.isDone && !current?.failure
  return { shown: running ? shown : current, current, running }
}
