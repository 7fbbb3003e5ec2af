import { newCharacter } from '../../src-shared/campaign/character'
import { newSettings } from '../../src-shared/campaign/records'
import { DEFAULT_RULES } from '../../src-shared/rules/house-rules'
import { newVitals } from '../../src-shared/rules/vitals'
import { expect, expectAccessible, test } from './support'
import { stageFight } from './support/cast'

const odile = newCharacter('odile', { name: 'Odile', role: 'player', vitals: newVitals({ karma: 2 }) })

test('the tray gives odds, refuses impossible dice, takes Karma undoably, and remembers its rolls', async ({
  app,
}) => {
  const settings = { ...newSettings('Dice'), rules: { ...DEFAULT_RULES, dice: 'middle' as const } }
  let page = await app.launch({ records: [settings, odile] })
  await page.keyboard.press('F2')
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  const result = tray.getByRole('group', { name: 'Result' })
  await tray.getByRole('combobox', { name: 'Who rolls' }).fill('odi')
  await page.keyboard.press('Enter')
  await expect(tray.getByRole('group', { name: 'Odds' })).toContainText('44% to succeed')

  await tray.getByLabel('Dice rolled').fill('2 4 11')
  await tray.getByLabel('Opposing dice').fill('1 6 8')
  await page.keyboard.press('Enter')
  await expect(tray.getByRole('alert')).toHaveText('A d10 shows 1 to 10, never 11.')
  await expect(tray.getByLabel('Dice rolled')).toBeFocused()
  await tray.getByLabel('Dice rolled').fill('2 4 10')
  await page.keyboard.press('Enter')
  await expect(result.getByRole('status')).toHaveText('Failure Margin −2')
  await expectAccessible(page)

  await result.getByRole('button', { name: 'Odile takes the high die' }).click()
  await expect(result.getByRole('status')).toContainText('Special success')
  await expect(tray).toContainText('Odile has 1 Karma')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(result.getByRole('status')).toContainText('Failure')
  await expect(tray).toContainText('Odile has 2 Karma')

  await tray.getByRole('radio', { name: 'General' }).check()
  await tray.getByLabel('Situation').fill('4')
  await tray.getByLabel('Dice rolled').fill('=21')
  await tray.getByLabel('Dice to resist').fill('9 2 5 4 7 7')
  await page.keyboard.press('Enter')
  await expect(result.getByRole('status')).toHaveText('21 beats 2 rows, ties 1, loses to 3')
  await tray.getByRole('checkbox', { name: 'Hidden target' }).check()
  await tray.getByLabel('Hidden target’s score').fill('14')
  await expect(result.getByRole('rowheader', { name: /Hidden target/ })).toHaveText([/^13/, /^16/])
  await expectAccessible(page)

  page = await app.restart()
  await page.locator('.shell').waitFor()
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: 'The sheet of Odile' }).click()
  await page.getByRole('button', { name: 'Test Willpower' }).click()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('Willpower')
  await expect(page.getByRole('list', { name: 'Earlier rolls' }).getByRole('listitem')).toHaveText([
    /21 beats 2/,
    /Odile: Prowess Failure/,
  ])
})

test('a changed house rule is marked, reaches the reference, and resets', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.keyboard.press('ControlOrMeta+,')
  await page.getByRole('textbox', { name: 'Special from a margin of' }).fill('5')
  const row = page.getByRole('listitem').filter({ hasText: 'Special from a margin of' })
  await expect(row).toContainText('Changed')
  await row.getByRole('button', { name: 'Special from a margin of', exact: true }).click()
  const rules = page.getByRole('complementary', { name: 'Side pane' })
  await expect(rules.getByRole('article', { name: 'Tests and degrees' })).toContainText('5–6')
  await expectAccessible(page)

  await rules.getByRole('textbox').fill('bandage')
  await expect(rules.getByRole('article')).toHaveAccessibleName('First aid')
  await page.keyboard.press('Escape')
  await row.getByRole('button', { name: /^Reset/ }).click()
  await expect(row.getByRole('textbox')).toHaveValue('4')
})

test('Find anything leads to a setting’s field', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('surge')
  await page.getByRole('option', { name: /^Surge on erupting/ }).click()
  const field = page.getByRole('textbox', { name: /surge/i })
  await expect(field).toBeFocused()
  await expect(field).toBeInViewport()
})

test('an opposed roll says whose result it is', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('lu', { name: 'Lucan' })] })
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await page.getByRole('button', { name: /^Dice tray/ }).click()
  await tray.getByRole('radio', { name: 'Opposed' }).check()
  await tray.getByPlaceholder('Anyone, or type a name').first().fill('Luc')
  await page.keyboard.press('Enter')
  await tray.getByRole('button', { name: /^Roll/ }).click()
  await expect(tray.getByRole('group', { name: 'Result' }).getByRole('status')).toContainText(' for Lucan')
})

test('over a fight, the reference gives the rules that the fight began with', async ({ app }) => {
  const { page, press } = await stageFight(app, { asks: 'nobody' })
  await press('ControlOrMeta+,')
  await page.getByRole('combobox', { name: 'Dice style' }).selectOption({ label: 'Middle die' })
  await press('ControlOrMeta+2', 'F1')
  const pane = page.getByRole('complementary', { name: 'Side pane' })
  await pane.getByRole('button', { name: 'Dice styles' }).click()
  await expect(pane).toContainText('differ from the campaign’s. Dice style: Plus/minus')
  await expect(pane.getByRole('article')).toContainText(/In use: plus/i)
  await press('Escape')
  await page.getByRole('button', { name: 'End…' }).click()
  await page.getByRole('button', { name: 'End the fight', exact: true }).click()
  await press('F1')
  await pane.getByRole('button', { name: 'Dice styles' }).click()
  await expect(pane.getByRole('article')).toContainText(/In use: middle/i)
})

test('dice that are pasted into Score are thrown, and a score that is no number rolls nothing', async ({
  app,
}) => {
  const page = await app.launch({ records: [odile] })
  await page.keyboard.press('F2')
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  const score = tray.getByRole('textbox', { name: 'Score', exact: true })
  await score.fill('twelve')
  await page.keyboard.press('Enter')
  await expect(score).toHaveValue(/^\d+$/)
  await score.focus()
  await score.evaluate((field) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', '2d6+1')
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect(tray.getByRole('textbox', { name: 'Any dice' })).toHaveValue('2d6+1')
  await page.keyboard.press('Enter')
  await expect(tray.locator('.tray-any .tray-result')).toBeVisible()
  await expect(tray.getByRole('group', { name: 'Result' })).toHaveText('')
})
