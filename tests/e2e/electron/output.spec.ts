import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { newNote } from '../../../src-shared/campaign/note'
import { expect, pdfText, test } from '../support'
import { call } from '../support/calls'

const BLANK_SHEET = { subject: { type: 'blank' }, paper: 'a4', edition: 'gm' } as const

test('an export goes where the GM says, under a safe name, or says why not', async ({ app }) => {
  const page = await app.launch({ records: [] })
  const save = () =>
    call(page, 'file:export', { name: '../CON', extension: 'txt', content: '李雪', encoding: 'utf8' })

  const file = await app.saved(save)
  expect([file.name, file.bytes.toString()]).toEqual(['CON_.txt', '李雪'])
  await app.answerDialog(null)
  expect(await save()).toEqual({ ok: true, value: null })
  await app.answerDialog(join(app.folder, 'gone', 'x.txt'))
  expect(await save()).toEqual({
    ok: false,
    message: '“x.txt” was not saved. The file or its folder is gone.',
  })
})

test('a cancelled PDF writes nothing, and the next is made while a preview is under way', async ({ app }) => {
  const page = await app.launch({ sample: true })
  const characterIds = app.savedRecords().flatMap(({ kind, id }) => (kind === 'character' ? [id] : []))
  const path = join(app.folder, 'cancelled.pdf')
  await app.answerDialog(path)
  await page.evaluate(
    'tarafore.listen("pdf:progress", () => window.once ??= tarafore.call("pdf:cancel", null)), 0',
  )

  const sheets = { ...BLANK_SHEET, subject: { type: 'sheets' as const, characterIds } }
  expect(await call(page, 'pdf:save', sheets)).toEqual({ ok: true, value: null })
  expect(existsSync(path)).toBe(false)

  const preview = call(page, 'pdf:preview', sheets)
  const pdf = await app.saved(() => call(page, 'pdf:save', BLANK_SHEET))
  expect(await pdfText(pdf.bytes)).toMatch(/Prowess/i)
  const made = await preview
  const fetched = (url: string) => fetch(url).then((response) => response.text())
  expect(made.ok && (await page.evaluate(fetched, made.value.url))).toMatch(/^%PDF/)
})

test('X1: the players’ window gets its view at once, and then only when the view changes', async ({
  app,
}) => {
  const handout = newNote('handout', { category: 'handout', name: 'Wanted', body: 'Alive' })
  const secret = newNote('secret', { name: 'The lair' })
  const page = await app.launch({ records: [handout] })
  await call(page, 'player:show', { type: 'handout', noteId: handout.id })
  const player = await app.playerWindow(() => call(page, 'player:open', { screenId: null }))
  await player.evaluate(
    'window.views = [], taraforePlayer.listen((view) => views.push(JSON.stringify(view)))',
  )

  await call(page, 'campaign:change', { put: [secret], remove: [] })
  await call(page, 'campaign:change', { put: [{ ...handout, body: 'Dead' }], remove: [] })
  await expect
    .poll(() => player.evaluate('views'))
    .toEqual([expect.stringContaining('Alive'), expect.stringContaining('Dead')])

  expect(await call(page, 'player:open', { screenId: -5 })).toEqual({
    ok: false,
    message: 'That screen is no longer connected.',
  })
  await Promise.all([player.waitForEvent('close'), call(page, 'player:close', null)])
})
