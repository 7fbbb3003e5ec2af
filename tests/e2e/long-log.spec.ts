import { person, World } from '../shared/party/world'
import { expect, test, type App } from './support'
import { runnerOf } from './support/runner'

// The window lets go of a long log's old entries. Nothing may miss them.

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
