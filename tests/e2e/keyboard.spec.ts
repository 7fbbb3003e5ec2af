import { expect, test } from './support'
import { ANA, GUARD, stageFight } from './support/cast'
import { withinOneFrame } from './support/frames'
import { expectTabbable } from './support/tabbing'
import { openCards } from './support/table'

test('Tab reaches every control of every screen', async ({ app }) => {
  const page = await app.launch()
  await expectTabbable(page, 'Welcome')
  await page.getByRole('button', { name: 'Open the sample campaign' }).click()
  const screens = {
    'ControlOrMeta+2': page.getByLabel('Encounter name'),
    'ControlOrMeta+1': page.locator('.sheet'),
    'ControlOrMeta+3': page.locator('.party-heading'),
    'ControlOrMeta+4': page.getByLabel('Search notes'),
    'ControlOrMeta+,': page.getByRole('heading', { name: 'House rules' }),
  }
  await expect(screens['ControlOrMeta+2']).toBeVisible()
  for (const [keys, landmark] of Object.entries(screens)) {
    await page.keyboard.press(keys)
    await expect(landmark).toBeVisible()
    await expectTabbable(page, keys)
  }
})

test('Tab reaches every control of every panel, and Escape closes it', async ({ app }) => {
  const page = await app.launch({ sample: true })
  const dialog = page.getByRole('dialog')
  const commands = [
    'New campaign',
    'Backups',
    'Import',
    'Export',
    'Print to PDF',
    'Quick NPC',
    'Armory',
    'Dice tray',
    'Player display',
    'Keyboard shortcuts',
    'About Tarafore GM',
  ]
  for (const command of commands) {
    await page.keyboard.press('ControlOrMeta+k')
    await expect(dialog).toBeVisible()
    await page.keyboard.type(command)
    await page.keyboard.press('Enter')
    await expect(page.locator('.overlay-head')).toBeVisible()
    await expectTabbable(page, command)
    await dialog.getByRole('button').first().focus()
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
  }
})

for (const order of ['standard', 'phased', 'tactical'] as const) {
  test(`Tab reaches every control of a ${order} fight`, async ({ app }) => {
    const { page, row } = await stageFight(app, { order, asks: 'nobody' })
    await expect(row('Ana')).toBeVisible()
    await expectTabbable(page, 'The runner')
    await row('Ana').dblclick()
    await expect(page.getByRole('dialog', { name: 'Ana' })).toBeVisible()
    await expectTabbable(page, 'A fighter’s panel')
  })
}

test('over a dialog only the rules open, and the focus is not lost with the dialog', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.getByRole('button', { name: 'Quick NPC' }).click()
  const archetype = page.getByRole('combobox', { name: 'Archetype' })
  await expect(archetype).toBeFocused()
  for (const key of ['n', 'e', '3', 'k', 'i']) await page.keyboard.press(`ControlOrMeta+${key}`)
  await page.keyboard.press('F2')
  await expect(page.locator('[role="dialog"]')).toHaveCount(1)

  await page.keyboard.press('F1')
  const search = page.getByRole('textbox', { name: 'Search the rules' })
  await expect(search).toBeFocused()
  await search.click()
  await page.keyboard.press('Escape')
  await expect(archetype).toBeFocused()
  await page.keyboard.press('Enter')

  const library = page.getByRole('listbox', { name: 'Characters' })
  await expect(library.getByRole('option')).toHaveCount(1)
  await expect(library).toBeFocused()
})

test('a menu, a dialog and Find anything hand the focus back before the next key', async ({ app }) => {
  const page = await app.launch({ sample: true })
  const opener = page.getByRole('button', { name: /campaign menu/ })
  for (const key of ['Enter', 'ControlOrMeta+i', 'ControlOrMeta+k']) {
    await opener.press(key)
    await expect(page.locator(':is(.popover, .modal):focus-within')).toBeVisible()
    await withinOneFrame(page, async () => {
      await page.keyboard.press('Escape')
      await expect(opener).toBeFocused()
    })
  }
})

test('a copied encounter takes the focus from the menu that made it', async ({ app }) => {
  const { page } = await stageFight(app, { asks: 'nobody' })
  await page.getByRole('button', { name: 'More', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Prepare a fresh copy' }).click()
  await expect(page.getByRole('region', { name: 'Encounter', exact: true })).toBeFocused()
})

test('the focus stays near a card that its own menu removes', async ({ app }) => {
  const page = await app.launch({ sample: true })
  await openCards(page)
  await page.getByRole('button', { name: 'More for Bruna Halloran' }).press('Enter')
  await page.getByRole('menuitem', { name: 'Take out of the party' }).press('Enter')
  await expect(page.getByRole('region', { name: 'Bruna Halloran' })).toBeHidden()
  await expect(page.locator('main :focus').getByRole('region')).not.toHaveCount(0)
})

test('each screen takes the focus that the last one had', async ({ app }) => {
  const page = await app.launch({ sample: true })
  for (const key of ['3', '4', ',', '2', '1']) {
    await page.keyboard.press(`ControlOrMeta+${key}`)
    await expect(page.locator('main [data-rest]')).toBeFocused()
  }
})

test('Undo takes back a new skill, a copy and an encounter from the field that has the focus', async ({
  app,
}) => {
  const page = await app.launch({ records: [ANA] })
  const undo = () => page.keyboard.press('ControlOrMeta+z')
  const skill = page.getByRole('button', { name: /Juggling/ }).first()
  await page.getByLabel('Add a skill').fill('Juggling 13')
  await page.keyboard.press('Enter')
  await expect(skill).toBeVisible()
  await undo()
  await expect(skill).toBeHidden()

  const name = page.getByRole('textbox', { name: 'Name', exact: true })
  await page.getByRole('button', { name: /^Duplicate/ }).click()
  await expect(name).toBeFocused()
  await page.keyboard.type('x')
  await undo()
  await expect(name).toHaveValue('Ana (copy)')
  await page.getByRole('button', { name: /^Duplicate/ }).click()
  await expect(name).toHaveValue('Ana (copy) (copy)')
  await undo()
  await expect(page.getByText('Ana (copy) (copy)', { exact: true })).toHaveCount(0)

  await page.keyboard.press('ControlOrMeta+e')
  await expect(page.getByLabel('Encounter name')).toBeFocused()
  await undo()
  await expect(page.getByLabel('Encounter name')).toBeHidden()
})

test('Undo brings back a line of the log that was wiped, and takes back one that was entered', async ({
  app,
}) => {
  const { page, press, log } = await stageFight(app, { asks: 'nobody', foes: 1 })
  const line = page.getByLabel('Write in the log')
  await press('p')
  await line.pressSequentially('Rain')
  await press('ControlOrMeta+a', 'Backspace', 'ControlOrMeta+z')
  await expect(line).toHaveValue('Rain')
  await press('ControlOrMeta+Shift+z')
  await expect(line).toHaveValue('')
  await line.pressSequentially('Hail')
  await press('Shift+Tab', 'Tab', 'ControlOrMeta+z')
  await expect(line).not.toHaveValue('Hail')
  await line.fill('Rain')
  await press('Enter')
  await expect(log).toContainText('Rain')
  await press('ControlOrMeta+z')
  await expect(log).not.toContainText('Rain')
  await expect(log).toContainText('lets the turn pass')
})

test('Undo reaches the fight from a line whose typing is gone', async ({ app }) => {
  const { page, press, log } = await stageFight(app, { asks: 'nobody', foes: 1 })
  const line = page.getByLabel('Write in the log')
  await line.pressSequentially('x')
  await press('Backspace', 'Escape', 'p')
  await expect(log).toContainText('lets the turn pass')
  await line.press('ControlOrMeta+z')
  await expect(log).not.toContainText('lets the turn pass')

  await press('Escape', 'p')
  await expect(log).toContainText('lets the turn pass')
  await line.pressSequentially('x')
  await press('ControlOrMeta+z', 'ControlOrMeta+z')
  await expect(log).not.toContainText('lets the turn pass')
})

test('a browser with no idle callbacks still searches', async ({ app }) => {
  const page = await app.launch({ records: [ANA, GUARD] })
  await page.addInitScript(() =>
    Object.assign(window, { requestIdleCallback: undefined, cancelIdleCallback: undefined }),
  )
  await page.reload()
  expect(await page.evaluate(() => typeof requestIdleCallback)).toBe('undefined')
  await page.getByRole('searchbox').fill('gua')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Guard/])
})
