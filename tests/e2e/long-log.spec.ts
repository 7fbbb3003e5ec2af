import { person, World } from '../shared/party/world'
import { expect, test, type App } from './support'
import { runnerOf } from './support/runner'

// The window holds only the end of a long log. Nothing may miss the older entries.

const ENTRIES = 400

async function openLongFight(app: App) {
  const world = new World(person('Ada'), person('Bo'))
  world.start('Siege', ['Ada'], ['Bo'])
  while (world.encounter('Siege').logLength < ENTRIES)
    world.play('Siege', { type: 'note', text: `Line ${world.encounter('Siege').logLength}.` })
  const records = (['settings', 'character', 'encounter', 'log'] as const).flatMap((kind) => [
    ...world.all(kind),
  ])
  const page = await app.launch({ records })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Siege/ }).click()
  const runner = runnerOf(page)
  await expect(runner.log).toContainText(`Line ${ENTRIES - 1}.`)
  const saved = () =>
    Object.fromEntries(app.savedRecords().flatMap((each) => (each.kind === 'log' ? [[each.id, each]] : [])))
  return { page, ...runner, saved, whole: saved() }
}

test('a long log can be read back to its first line, which stays while the fight goes on', async ({
  app,
}) => {
  const { page, log, press, acting } = await openLongFight(app)
  for (const left of [370, 220, 70])
    await page.getByRole('button', { name: `Show earlier (${left})` }).click()
  await expect(log.locator('.log-gesture')).toHaveCount(ENTRIES)
  const before = await acting.innerText()
  await press('Escape', 'p')
  await expect(acting).not.toHaveText(before)
  await expect(log.locator('.log-gesture')).toHaveCount(ENTRIES + 1)
  await expect(log).toContainText('Line 1.')
})

test('after a restart, Undo and Redo reach past the entries that the window starts with', async ({ app }) => {
  const TURNS = 45
  const { press, saved, whole } = await openLongFight(app)
  await press('Escape', ...Array<string>(TURNS).fill('p'))
  await expect.poll(() => Object.keys(saved())).toHaveLength(ENTRIES + TURNS)
  const played = saved()

  const page = await app.restart()
  const { log } = runnerOf(page)
  const entries = log.locator('.log-gesture')
  async function step(name: RegExp, length: number) {
    await page.getByRole('button', { name }).click()
    // The log is drawn from a whole page of five, at least 30 back.
    await expect(entries).toHaveCount(30 + (length % 5))
  }
  for (let left = TURNS - 1; left >= 0; left--) await step(/^Undo ./, ENTRIES + left)
  await expect(entries.last()).toHaveText(`Line ${ENTRIES - 1}.`)
  await expect.poll(saved).toEqual(whole)
  for (let done = 1; done <= TURNS; done++) await step(/^Redo ./, ENTRIES + done)
  await expect.poll(saved).toEqual(played)
})

for (const gesture of ['Reset to before the fight', 'Delete encounter'])
  test(`“${gesture}” takes all of a long log, and Undo and Redo do it again`, async ({ app }) => {
    const { page, log, press, saved, whole } = await openLongFight(app)
    expect(Object.keys(whole)).toHaveLength(ENTRIES)
    await page.getByRole('application').getByRole('button', { name: 'More', exact: true }).click()
    await page.getByRole('menuitem', { name: gesture }).click()
    await expect.poll(saved).toEqual({})
    await press('ControlOrMeta+z')
    await expect(log).toContainText(`Line ${ENTRIES - 1}.`)
    await expect.poll(saved).toEqual(whole)
    await page.getByRole('button', { name: /^Redo/ }).click()
    await expect.poll(saved).toEqual({})
  })

test('undoing the restore of a backup from before a long fight brings back all its log', async ({ app }) => {
  await app.launch({ records: [person('Ada')] })
  await app.quit()
  const { page, press, saved, whole } = await openLongFight(app)
  await press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Find anything' }).fill('Backups')
  await press('Enter')
  await page.getByRole('option', { name: 'The file as it was opened' }).last().click()
  await page.getByRole('button', { name: 'Restore everything' }).click()
  await expect.poll(saved).toEqual({})
  await page.getByRole('button', { name: /^Undo restore/ }).click()
  await expect.poll(saved).toEqual(whole)
})
