import { newNote } from '@shared/campaign/note'
import { newSettings } from '@shared/campaign/records'
import { endNight } from '@shared/night/end-night'
import { journalLines, linesOfNight, nightsOf, runningNight } from '@shared/night/journal'
import { scenesOf, withTick } from '@shared/night/plan'
import { startNight } from '@shared/night/start-night'
import { expect, test } from 'vitest'
import { computers, exchange, linesOf, questionsOf, recordsOf } from './computers'
import type { Rig } from './rig'

const PLAN = newNote('plan', { name: 'Bells', category: 'game-night', body: '1. Quay\n2. Loft\n3. Tower' })

let count = 0
const moment = () => ({ now: ++count, newId: () => `id-${++count}` })
const two = async () => (await computers(2, [newSettings('Saga'), PLAN])) as [Rig, Rig]
const start = (rig: Rig) => rig.call['campaign:change'](startNight(linesOf(rig), PLAN, moment()))
const jot = (rig: Rig, text: string) =>
  rig.put(journalLines(linesOf(rig), [{ about: 'jotting', text }], moment())[0]!)
const end = (rig: Rig) =>
  rig.call['campaign:change'](
    endNight(linesOf(rig), runningNight(linesOf(rig))!, { karma: 0, reason: '', nextPlanId: null }, moment()),
  )
const journals = (rig: Rig) =>
  nightsOf(linesOf(rig)).map(({ id }) => linesOfNight(linesOf(rig), id).map(({ text }) => text))

async function expectAgreed(a: Rig, b: Rig) {
  await exchange(a, b)
  expect(recordsOf(a)).toEqual(recordsOf(b))
  expect(questionsOf(a)).toEqual([])
}

test('lines and ticks of one night, from two computers, all stand in order', async () => {
  const [a, b] = await two()
  await start(a)
  await exchange(a, b)
  await jot(a, 'one')
  await jot(b, 'two')
  await jot(a, 'three')
  await a.put(withTick(PLAN, scenesOf(PLAN)[0]!, true))
  await b.put(withTick(PLAN, scenesOf(PLAN)[2]!, true))
  await expectAgreed(a, b)
  expect(journals(a)).toEqual([['one', 'two', 'three']])
  expect(linesOf(a).get('note', 'plan')!.body).toBe('1. [x] Quay\n2. Loft\n3. [x] Tower')
})

test('where both start a night, both nights are kept, and a waiting line goes to one', async () => {
  const [a, b] = await two()
  await jot(a, 'waiting')
  await exchange(a, b)
  await start(a)
  await jot(a, 'desktop')
  await start(b)
  await jot(b, 'laptop')
  await expectAgreed(a, b)
  expect(journals(a).map((lines) => lines.at(-1))).toEqual(['desktop', 'laptop'])
  expect(journals(a).flat().sort()).toEqual(['desktop', 'laptop', 'waiting'])
})

test('a line that arrives after its night has ended is still in that night’s journal', async () => {
  const [a, b] = await two()
  await start(a)
  await exchange(a, b)
  await end(a)
  await jot(b, 'late')
  await expectAgreed(a, b)
  expect([runningNight(linesOf(b)), journals(b)]).toEqual([undefined, [['late']]])
})
