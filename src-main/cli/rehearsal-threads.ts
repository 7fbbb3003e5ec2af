import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { playAll, Progress, type Core, type Job } from '@shared/rehearsal/progress'
import type { Report } from '@shared/rehearsal/report'
import type { Tally } from '@shared/rehearsal/tally'
import { progressLine } from './progress-line'

/** Plays a job on up to so many threads. Each starts with its first batch. */
export async function rehearseOnThreads(job: Job, threads: number): Promise<Report> {
  const workers: Worker[] = []
  const cores = Array.from({ length: threads }, (_, place): Core => async (batch) => {
    const worker = (workers[place] ??= new Worker(join(__dirname, 'rehearsal-worker.js')))
    worker.postMessage(batch)
    const [tally] = (await once(worker, 'message')) as [Tally]
    return tally
  })
  const progress = new Progress(job)
  try {
    await playAll([progress], cores, () => {
      progressLine.show('Rehearsing', progress.report?.runs ?? 0, job.runs)
      return true
    })
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()))
  }
  return progress.report as Report
}
