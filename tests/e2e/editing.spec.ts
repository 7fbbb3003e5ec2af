import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { newNote } from '../../src-shared/campaign/note'
import { expect, expectAccessible, test } from './support'
import { LINE_END, LINE_START, REDO_TYPING } from './support/keys'
import { expectText } from './support/editor'

const ADA = newCharacter('ada', { name: 'Ada' })

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
const undoButton = (page: Page) => page.getByRole('button', { name: /^Undo/ })

test('U5: Ctrl+Z steps Prowess back first, and takes no letter from a field that lacks the focus', async ({
  app,
}) => {
  const page = await app.launch({ records: [ADA] })
  const [notes, prowess] = [field(page, 'GM notes'), field(page, 'Prowess')]
  const undo = () => page.keyboard.press('ControlOrMeta+z')
  await notes.pressSequentially('Owes 500')
  await prowess.press('ArrowUp')
  await undo()
  await expect(prowess).toHaveValue('10')
  await expectText(notes, 'Owes 500')

  // With the field's own typing used up, Undo takes back the whole of the last edit, by name.
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type('14')
  await undo()
  await expect(prowess).toHaveValue('10')
  await expectText(notes, 'Owes 500')
  await undo()
  await expect(page.getByLabel('Notices')).toHaveText('Undone: edit Ada’s notes')
  await expectText(notes, '')

  await notes.pressSequentially('Owes 500')
  await undo()
  await expectText(notes, 'Owes')
  await page.keyboard.press(REDO_TYPING)
  await expectText(notes, 'Owes 500')
})

test('U6, S13: a number out of range and a paste past a limit are refused by name, and leave no Undo step', async ({
  app,
}) => {
  const page = await app.launch({ records: [{ ...ADA, notes: 'Kept' }] })
  const notices = page.getByLabel('Notices')
  await field(page, 'Prowess').focus()
  await page.keyboard.type('12345')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Tab')
  await expect(notices).toContainText('“12345” is not a whole number from')
  await expect(field(page, 'Prowess')).toHaveValue('10')

  for (const [name, length, limit, kept] of [
    ['Name', 201, '200', 'Ada'],
    ['Alias', 201, '200', ''],
    ['Add a skill', 5001, '5,000', ''],
  ] as const) {
    await field(page, name).press(LINE_START)
    await page.keyboard.insertText('x'.repeat(length))
    await expect(notices).toContainText(`“${name}” holds at most ${limit} characters`)
    await expect(field(page, name)).toHaveValue(kept)
    await expect(field(page, name)).toHaveJSProperty('selectionStart', 0)
  }
  await field(page, 'GM notes').press(LINE_START)
  await page.keyboard.insertText('x'.repeat(250_000))
  await expect(notices).toContainText('“GM notes” holds at most 200,000 characters')
  await expectText(field(page, 'GM notes'), 'Kept')
  await expect(undoButton(page)).toBeDisabled()
  await expect(page.locator('[maxlength]')).toHaveCount(0)
})

test('L8: a link written before its character is made follows him through a renaming', async ({ app }) => {
  const night = newNote('night', { name: 'Night', body: 'Ask [[Innkeeper]] at the [[Inn]].' })
  const page = await app.launch({ records: [ADA, night] })
  await page.keyboard.press('ControlOrMeta+n')
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.type('Innkeeper\n')
  await field(page, 'Name').press(LINE_END)
  for (let left = 'Innkeeper'.length; left > 0; left--) await page.keyboard.press('Backspace')
  await page.keyboard.type('Old Tom')
  await page.keyboard.press('ControlOrMeta+4')
  await expect(page.getByRole('article')).toContainText('Ask Old Tom at the Inn.')
})

test('the sheet makes a secret and an alias, which only Reveal takes off', async ({ app }) => {
  const page = await app.launch({ records: [{ ...ADA, role: 'named' }] })
  const [secrecy, alias] = [page.getByRole('group', { name: 'Secrecy' }), field(page, 'Alias')]
  await alias.pressSequentially('The Hood')
  await expect(undoButton(page)).toBeDisabled()
  await alias.press('Enter')
  await secrecy.getByRole('button', { name: 'Make secret' }).click()
  await expect(page.getByRole('listbox', { name: 'Characters' })).toContainText('Secret')

  await alias.fill('')
  await alias.blur()
  await expect(alias).toHaveValue('The Hood')
  await expect(page.getByLabel('Notices')).toContainText('use Reveal')

  await field(page, 'Name').press(LINE_END)
  await page.keyboard.type(' Crowe')
  await expect(secrecy).toContainText('Still secret from before: “Ada”.')
  await expectAccessible(page)

  await secrecy.getByRole('button', { name: 'Reveal' }).click()
  await expect(secrecy).toHaveText('Make secretAliasKnown to the players')
  await expect(alias).toHaveValue('')
  await expect(page.getByText('Revealed to the players, who knew them as “The Hood”')).toBeVisible()
})
