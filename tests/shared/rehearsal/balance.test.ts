import { RecordSet } from '@shared/campaign/record-set'
import type { Fight } from '@shared/encounter/fight'
import { peakOf } from '@shared/library/quick/scale'
import {
  BALANCE,
  dialled,
  firstValues,
  isNear,
  nearestTo,
  nextValue,
  withRecords,
  type Dial,
} from '@shared/rehearsal/balance'
import { deathChance, fightToRehearse, forecastJobs, rangeText } from '@shared/rehearsal/forecast'
import { batchPlayer, playAll, Progress } from '@shared/rehearsal/progress'
import { Rehearsal } from '@shared/rehearsal/rehearsal'
import { marginOfError } from '@shared/rehearsal/report'
import { expect, test } from 'vitest'
import { ambush, BRIGAND } from './cast'

const { encounter, campaign } = ambush(3)
const dialFor = (by: Dial['by']): Dial => ({ place: 1, by, entry: encounter.roster[1]!, character: BRIGAND })

function fightAt(dial: Dial, value: number, seed?: number) {
  const records = dialled(campaign, encounter, dial, value, 'copy')
  return fightToRehearse(records[0], withRecords(campaign, records), seed) as Fight
}

async function pointAt(dial: Dial, value: number) {
  const [progress, play] = [new Progress(forecastJobs(fightAt(dial, value), BALANCE)[0]!), batchPlayer()]
  await playAll([progress], [(batch) => Promise.resolve(play(batch))])
  return { value, report: progress.report!, death: deathChance(progress.report!) }
}

test.each(['count', 'level'] as const)(
  'the roster that is picked by %s gives the promised chances with another seed',
  { timeout: 120_000 },
  async (by) => {
    const [dial, danger] = [dialFor(by), 1 / 10]
    const points = await Promise.all(firstValues(dial, 500).map((value) => pointAt(dial, value)))
    const more = by === 'count' ? { isFoe: true, most: 500 } : null
    for (let next = nextValue(points, danger, more); next; next = nextValue(points, danger, more)) {
      points.push(await pointAt(dial, next))
      points.sort((a, b) => a.value - b.value)
    }
    const picked = nearestTo(points, danger)!
    expect(isNear(picked, danger)).toBe(true)

    const again = new Rehearsal(fightAt(dial, picked.value, 77)).play(5000).report()
    const { report } = picked
    for (const count of ['anyHeroKilled', 'heroWins'] as const)
      expect(Math.abs(again[count] / again.runs - report[count] / report.runs)).toBeLessThan(
        marginOfError(report[count], report.runs),
      )
  },
)

test('the search halves a gap, goes past the chart where that helps, and ends', () => {
  const points = (...pairs: [number, number][]) => pairs.map(([value, death]) => ({ value, death }))
  const [foes, friends] = [
    { isFoe: true, most: 500 },
    { isFoe: false, most: 500 },
  ]
  expect(nextValue(points([4, 0], [8, 0.3]), 0.05, foes)).toBe(6)
  expect(nextValue(points([4, 0], [5, 0.3]), 0.05, foes)).toBeNull()
  expect(nextValue(points([4, 0], [8, 0]), 0.05, foes)).toBe(16)
  expect(nextValue(points([4, 0], [8, 0]), 0.05, { ...foes, most: 9 })).toBe(9)
  expect(nextValue(points([4, 0], [64, 0]), 0.05, foes)).toBeNull()
  expect(nextValue(points([1, 0.5], [8, 1]), 0.05, foes)).toBeNull()
  expect(nextValue(points([1, 1], [8, 0.5]), 0.05, friends)).toBe(16)
  expect(isNear({ value: 5, death: 0.3 }, 0.05)).toBe(false)
})

test('a level changes the sheet, or a copy of an extra that another encounter has too', () => {
  const dial = dialFor('level')
  const [same, own] = dialled(campaign, encounter, dial, 16, 'copy')
  expect(same).toBe(encounter)
  expect(own).toMatchObject({ id: BRIGAND.id, traits: { Strength: { score: 16 } } })
  expect(dialled(withRecords(campaign, [own!]), encounter, dial, peakOf(BRIGAND), 'copy')[1]).toEqual(BRIGAND)

  const shared = new RecordSet([BRIGAND, encounter, { ...encounter, id: 'other' }])
  expect(dialled(shared, encounter, dial, 16, 'copy')).toMatchObject([
    { roster: [{}, { characterId: 'copy', count: 3 }] },
    { id: 'copy', name: 'Elite Brigand', traits: { Strength: { score: 16 } } },
  ])
})

test('a range is in whole per cent, least first', () => {
  expect(
    [
      [0.71, 0.62],
      [0.5, 0.501],
      [0.001, 0.04],
    ].map(rangeText),
  ).toEqual(['62–71%', '50%', '<1–4%'])
})
