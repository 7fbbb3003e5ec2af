import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignRecord } from '@shared/campaign/records'
import type { Command } from '@shared/encounter/commands'
import { fightChange } from '@shared/fights/fight-change'
import { startFight } from '@shared/fights/start-fight'
import type { MergedStep } from '@shared/ipc/campaign-calls'
import { keepingBoth } from '@shared/merge/answers'
import { sideBySide } from '@shared/merge/side-by-side'
import { describe, expect, test } from 'vitest'
import { answer, computers, edit, exchange, linesOf, questionsOf, recordsOf, send } from './computers'
import { npc, opened, Rig } from './rig'

const two = async (records?: CampaignRecord[]) => (await computers(2, records)) as [Rig, Rig]
const notesOf = (rig: Rig, id: string) => linesOf(rig).get('character', id)?.notes
const history = (id: string): CampaignRecord => ({
  kind: 'history',
  id,
  characterId: 'ana',
  at: 0,
  about: 'other',
  text: id,
})
/** So that the next edit is the later one. */
const aMomentLater = () => pause(15)

describe.each(['open', 'closed'])('Y1: with the app %s', (state) => {
  test.each([false, true])(
    'both end up with both edits, and no question (conflicted copy: %s)',
    async (asCopy) => {
      const [a, b] = await two()
      await edit(a, 'ana', { notes: 'Desktop' })
      await edit(b, 'bo', { notes: 'Laptop' })
      await a.desk.flush()
      await (state === 'open' ? b.desk.flush() : b.desk.close())
      writeFileSync(asCopy ? join(b.campaigns, 'Saga (conflicted copy).tarafore') : b.file, a.text)
      await (state === 'open' ? b.desk.flush() : b.launch())
      expect(await b.warnings()).toMatchObject([
        { kind: 'news', text: expect.stringContaining('Changed Ana.') },
      ])
      await send(b, a)
      for (const rig of [a, b]) {
        expect([notesOf(rig, 'ana'), notesOf(rig, 'bo')]).toEqual(['Desktop', 'Laptop'])
        expect(questionsOf(rig)).toEqual([])
      }
      expect(a.text).toBe(b.text)
    },
  )
})

test('Y1: reversing a merge’s steps is an edit, which the other computer follows', async () => {
  const [a, b] = await two()
  await edit(a, 'ana', { notes: 'Desktop' })
  await send(a, b)
  const [steps] = JSON.parse(await b.call['campaign:merges'](null)) as MergedStep[][]
  expect(steps).toMatchObject([{ id: 'ana', before: { notes: '' }, after: { notes: 'Desktop' } }])
  await b.put(steps![0]!.before!)
  await send(b, a)
  expect(notesOf(a, 'ana')).toBe('')
})

test('a file that only moves the campaign on is not written again', async () => {
  const [a, b] = await two()
  await a.remove('bo')
  await a.desk.flush()
  writeFileSync(b.file, a.text)
  const { ino } = statSync(b.file)
  await b.restart()
  expect(b.names).toEqual(['Ana'])
  await b.desk.close()
  expect(statSync(b.file).ino).toBe(ino)
})

test('Y2: fields, paragraphs, lists and lines of history merge, through a restart and a crash', async () => {
  const [a, b] = await two([npc('Ana', { tags: ['old'] }), newNote('ford', { body: 'One\n\nTwo\n\nThree' })])
  await edit(a, 'ana', { speed: 1 })
  await send(a, b)
  await edit(a, 'ana', { notes: 'Spy', tags: ['old', 'spy'] })
  await edit(a, 'ford', { body: 'One!\n\nTwo\n\nThree\nDesktop' })
  await a.put(history('scar'))
  await a.restart()
  await aMomentLater()
  await edit(b, 'ana', { speed: 3, tags: ['fast'] })
  await edit(b, 'ford', { body: 'One\n\nTwo!\n\nThree\nLaptop' })
  await b.put(history('medal'))
  await b.crash()
  await b.launch()
  await exchange(a, b)
  expect(recordsOf(a)).toEqual(recordsOf(b))
  expect(recordsOf(a)).toMatchObject({
    ana: { notes: 'Spy', speed: 3, tags: ['spy', 'fast'] },
    ford: { body: 'One!\n\nTwo!\n\nThree\nDesktop\nLaptop' },
    scar: {},
    medal: {},
  })
  expect(questionsOf(a)).toEqual([])
})

test('an edit that was seen and then reversed stays reversed', async () => {
  const [a, b] = await two()
  await edit(a, 'ana', { notes: 'A slip' })
  await edit(b, 'ana', { speed: 2 })
  await send(a, b)
  await edit(a, 'ana', { notes: '' })
  await exchange(a, b)
  for (const rig of [a, b]) expect(recordsOf(rig).ana).toMatchObject({ notes: '', speed: 2 })
  expect(questionsOf(a)).toEqual([])
})

describe('Y3: both change one field', () => {
  async function clash() {
    const [a, b] = await two()
    await edit(a, 'ana', { notes: 'Desktop', speed: 2 })
    await aMomentLater()
    await edit(b, 'ana', { notes: 'Laptop' })
    await Promise.all([a.desk.flush(), b.desk.flush()])
    // Each merges the other's file at the same time.
    const [ofA, ofB] = [a.text, b.text]
    writeFileSync(a.file, ofB)
    writeFileSync(b.file, ofA)
    await Promise.all([a.desk.flush(), b.desk.flush()])
    return [a, b] as const
  }

  test('the later is in use, and both computers hold one question until either answers it', async () => {
    const [a, b] = await clash()
    expect(recordsOf(a)).toEqual(recordsOf(b))
    await edit(b, 'ana', { description: 'Tall' })
    await exchange(a, b)
    await a.restart()
    expect(questionsOf(a)).toHaveLength(1)
    expect(sideBySide(questionsOf(a)[0]!, linesOf(a))).toMatchObject({
      title: 'Ana',
      rows: [{ field: 'notes', now: 'Laptop', before: 'Desktop' }],
    })
    await answer(a, 'other')
    await exchange(a, b)
    expect(recordsOf(b).ana).toMatchObject({ notes: 'Desktop', speed: 2, description: 'Tall' })
    expect([questionsOf(a), questionsOf(b)]).toEqual([[], []])
  })

  test('an answer given before the other’s merge arrives is not asked for again', async () => {
    const [a, b] = await clash()
    await a.call['campaign:change'](keepingBoth(questionsOf(a)[0]!, (id) => linesOf(a).find(id))!)
    await edit(b, 'bo', { speed: 1 })
    await exchange(b, a)
    expect([notesOf(b, 'ana'), questionsOf(a), questionsOf(b)]).toEqual(['Laptop\nDesktop', [], []])
  })
})

test.each([
  ['edited', (rig: Rig) => edit(rig, 'ana', { notes: 'Alive' })],
  ['gave a line of history', (rig: Rig) => rig.put(history('medal'))],
])('Y3: one deletes someone whom the other %s', async (_, change) => {
  const [a, b] = await two([npc('Ana'), history('scar')])
  await change(b)
  const edited = recordsOf(b)
  await a.remove('ana', 'scar')
  await exchange(a, b)
  expect(recordsOf(a)).toMatchObject(edited)
  expect(questionsOf(a).map((question) => sideBySide(question, linesOf(a)).isDeletion)).toEqual([true])
  await answer(a, 'other')
  await send(a, b)
  expect(Object.keys(recordsOf(b))).toEqual(['settings'])
})

test('Y3: where both play on in one fight, it goes with its log and its fighters’ wounds', async () => {
  const cast = [npc('Ana'), npc('Bo')]
  const roster = cast.map((each, index) => newRosterEntry(each, index ? 'foes' : 'party'))
  const start = new RecordSet(cast)
  start.apply(startFight(start, newEncounter('ford', { roster }), 1).change!)
  const [a, b] = await two([...start.all('character'), ...start.all('encounter'), ...start.all('log')])
  async function play(rig: Rig, gestures: number) {
    for (let left = gestures; left > 0; left--) {
      const encounter = linesOf(rig).get('encounter', 'ford')!
      const fighterId = encounter.fight!.actingId
      const action = { type: 'other', text: rig.folder } as const
      const command: Command = fighterId ? { type: 'act', fighterId, action } : { type: 'next-round' }
      await rig.call['campaign:change'](fightChange(linesOf(rig), encounter, command).change!)
    }
  }
  await play(a, 5)
  const { vitals } = linesOf(a).get('character', 'ana')!
  await edit(a, 'ana', { vitals: { ...vitals, wounds: [{ severity: 'basic', bleedsOutIn: null }] } })
  await aMomentLater()
  await play(b, 2)
  const [onA, onB] = [recordsOf(a), recordsOf(b)]
  await exchange(a, b)
  const [question, ...more] = questionsOf(a)
  expect(more).toEqual([])
  expect(recordsOf(a)).toEqual({ ...onB, [question!.id]: question })
  expect(sideBySide(question!, linesOf(a)).rows.map(({ field }) => field)).toEqual(
    expect.arrayContaining(['fight', 'Ana › wounds']),
  )
  await play(b, 5)
  await answer(b, 'other')
  await send(b, a)
  expect(recordsOf(a)).toEqual(onA)
})

test('with no base at hand, a record that both changed is asked about', async () => {
  const [a, b] = await two()
  await edit(a, 'ana', { notes: 'Desktop' })
  await edit(b, 'ana', { speed: 2 })
  await b.restart()
  rmSync(join(b.home, 'bases'))
  await send(a, b)
  expect(
    sideBySide(questionsOf(b)[0]!, linesOf(b))
      .rows.map(({ field }) => field)
      .sort(),
  ).toEqual(['notes', 'speed'])
})

test('a portrait that one computer put away as unused stays for the other, which has begun to use it', async () => {
  const face = { kind: 'portrait', id: 'face', dataUrl: 'data:image/png;base64,AAAA' } as const
  const [a, b] = await two([npc('Ana', { portraitId: 'face' }), npc('Bo'), face])
  await edit(a, 'ana', { portraitId: null })
  await a.restart()
  await edit(b, 'bo', { portraitId: 'face' })
  await a.put({ ...face, id: 'preview' })
  await b.put({ ...face, id: 'preview', dataUrl: 'data:image/png;base64,BBBB' })
  await exchange(b, a)
  expect(recordsOf(a)).toEqual(recordsOf(b))
  expect([recordsOf(a).face, questionsOf(a)]).toEqual([face, []])
})

test('what the window sends before it has heard of a merge does not undo the merge', async () => {
  const [a, b] = await two()
  const { revision } = (await b.view()).campaign!
  await edit(a, 'ana', { description: 'Tall' })
  await send(a, b)
  for (const notes of ['S', 'Sp', 'Spy'])
    await b.call['campaign:change']({ put: [npc('Ana', { notes })], remove: [], revision })
  await b.crash()
  await b.launch()
  await send(b, a)
  expect(recordsOf(a).ana).toMatchObject({ description: 'Tall', notes: 'Spy' })
  expect(questionsOf(a)).toEqual([])
})

describe.each(['an older version', 'a different campaign'])('Y4: %s is put in the file’s place', (what) => {
  async function replaced() {
    const rig = await opened()
    await rig.put(npc('Cy'))
    await rig.desk.flush()
    const old = what === 'an older version' ? rig.text : (await opened([npc('Zed')])).text
    await rig.put(npc('Di'))
    await rig.desk.flush()
    writeFileSync(rig.file, old)
    await rig.put(npc('Ed'))
    await rig.restart()
    expect(await rig.warnings()).toMatchObject([{ kind: 'replaced', text: expect.stringContaining(what) }])
    expect([rig.names, rig.text]).toEqual([['Ana', 'Bo', 'Cy', 'Di', 'Ed'], old])
    return rig
  }

  test('nothing changes until the GM keeps what is on screen', async () => {
    const rig = await replaced()
    const inFile = rig.savedNames
    await rig.call['campaign:overwrite'](null)
    expect([await rig.warnings(), rig.savedNames]).toEqual([[], rig.names])
    expect(await rig.namesInBackup('theirs')).toEqual(inFile)
  })

  test('or takes the file’s version', async () => {
    const rig = await replaced()
    const inFile = rig.savedNames
    await rig.restore((await rig.warnings())[0]!.backupId!, null)
    await rig.call['campaign:overwrite'](null)
    expect([await rig.warnings(), rig.names, rig.savedNames]).toEqual([[], inFile, inFile])
    expect(await rig.namesInBackup('restore')).toContain('Ed')
  })
})

test.each([
  ['in place', (text: string) => text],
  ['and laid out afresh', (text: string) => JSON.stringify(JSON.parse(text), null, 2)],
])('an old file edited by hand, %s, brings its edits and undoes none', async (_, layOut) => {
  const rig = await opened([npc('Ana'), npc('Bo'), npc('Cy')])
  await edit(rig, 'ana', { speed: 1 })
  await rig.desk.flush()
  const old = rig.text
  await edit(rig, 'ana', { notes: 'In the app' })
  await rig.put(npc('Di'))
  await rig.desk.flush()
  writeFileSync(rig.file, layOut(old.replace('"name":"Ana"', '"name":"Anna"').replace(/.*"id":"bo".*\n/, '')))
  await rig.desk.flush()
  expect([rig.savedNames, notesOf(rig, 'ana'), questionsOf(rig)]).toEqual([
    ['Anna', 'Cy', 'Di'],
    'In the app',
    [],
  ])
})

test('two computers that migrate one format-1 file merge without a question', async () => {
  const [a, b] = [new Rig(), new Rig()]
  for (const rig of [a, b]) {
    copyFileSync('tests/fixtures/format/killed/Saga.tarafore', rig.file)
    await rig.launch()
  }
  await edit(a, 'ana', { notes: 'Desktop' })
  await edit(b, 'ana', { description: 'Laptop' })
  await exchange(a, b)
  expect([recordsOf(a).ana, questionsOf(a)]).toMatchObject([{ notes: 'Desktop', description: 'Laptop' }, []])
})

test('S8: a conflicted copy is merged once, and a campaign of its own with a like name never', async () => {
  const [a, b] = await two()
  await a.put(npc('Cy'))
  await a.desk.flush()
  writeFileSync(join(b.campaigns, 'Saga (1).tarafore'), a.text)
  await b.restart()
  expect(b.names).toEqual(['Ana', 'Bo', 'Cy'])
  await b.remove('cy')
  await b.desk.flush()
  b.picked = join(b.campaigns, 'Saga 2.tarafore')
  writeFileSync(b.picked, readFileSync(b.file))
  await b.call['campaign:pick'](null)
  await b.remove('ana')
  await b.desk.close()
  await b.launch()
  expect(b.names).toEqual(['Ana', 'Bo'])
})
