import { ORDERS } from '@shared/encounter/fight'
import { fightFrom } from '@shared/fights/start-fight'
import { forecastJobs } from '@shared/rehearsal/forecast'
import { batchPlayer, playAll, Progress, type Core, type Job } from '@shared/rehearsal/progress'
import { Rehearsal } from '@shared/rehearsal/rehearsal'
import { widestMargin } from '@shared/rehearsal/report'
import { tacticianFor, TACTICS } from '@shared/rehearsal/tactics'
import { expect, test } from 'vitest'
import { ambush } from './cast'

/** The earlier a core, the slower, so that batches come back out of order. */
function cores(count: number) {
  return Array.from({ length: count }, (_, place): Core => {
    const play = batchPlayer()
    return async (batch) => {
      await new Promise((resolve) => setTimeout(resolve, 5 * (count - place)))
      return structuredClone(play(structuredClone(batch)))
    }
  })
}

async function reportOn(count: number, job: Job) {
  const progress = new Progress(job)
  await playAll([progress], cores(count))
  return progress.report!
}

const fightOf = (...setting: Parameters<typeof ambush>) => {
  const { encounter, campaign } = ambush(...setting)
  return fightFrom(encounter, campaign, 3)
}

test.each(ORDERS.flatMap((order) => TACTICS.map((tactics) => [order, tactics] as const)))(
  'one seed gives one result on any number of cores: %s order, %s tactics',
  async (order, tactics) => {
    const fight = fightOf(11, { order })
    const alone = new Rehearsal(fight, tacticianFor(tactics)).play(250).report()
    expect(await reportOn(3, { fight, tactics, runs: 250 })).toEqual(alone)
  },
)

test('a forecast stops once it is sharp, at the same run on any number of cores', async () => {
  const job = forecastJobs(fightOf(2))[0]!
  const report = await reportOn(1, job)
  expect(report.runs).toBeLessThan(job.runs / 4)
  expect(widestMargin(report)).toBeLessThanOrEqual(0.025)
  expect(await reportOn(5, job)).toEqual(report)
})

test('a rehearsal that is stopped has rough figures, and can go on', async () => {
  const job = { fight: fightOf(6), tactics: 'plain', runs: 200 } as const
  const progress = new Progress(job)
  await playAll([progress], cores(1), () => false)
  expect([progress.report!.runs, progress.isDone]).toEqual([30, false])
  await playAll([progress], cores(2))
  expect(progress.report).toEqual(await reportOn(1, job))
})
