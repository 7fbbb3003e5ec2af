import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { newNote } from '../../src-shared/campaign/note'
import { archetypeOf } from '../../src-shared/library/archetypes/own'
import { expect, expectAccessible, test } from './support'
import { pressMenuKey } from './support/keys'

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const listed = (page: Page) => page.getByRole('listbox', { name: 'Characters' }).getByRole('option')

async function findAnything(page: Page, text: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await expect(page.getByRole('combobox', { name: 'Find anything' })).toBeFocused()
  await page.keyboard.type(text)
  await page.keyboard.press('Enter')
}

test('the library is searched, filtered, sorted, and changed in bulk with one undo', async ({ app }) => {
  const page = await app.launch({ sample: true })
  await field(page, 'Search characters').fill('odegrad')
  await expect(listed(page)).toHaveText([/Nan Ødegård/])
  await page.keyboard.press('Enter')
  await expect(field(page, 'Name')).toHaveValue('Nan Ødegård')
  await expectAccessible(page)
  await field(page, 'Search characters').fill('')

  await field(page, 'Table view').click()
  await field(page, 'Filter by tag').selectOption({ label: 'docks' })
  await page.getByRole('button', { name: 'Strength' }).click()
  await expect(page.getByRole('row')).toHaveText([/Name/, /Bruna/, /Mags/, /Thug/])
  await field(page, 'Select all').check()
  await field(page, 'Select Bruna Halloran').uncheck()
  await field(page, 'Tag them').fill('wanted')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row').filter({ hasText: 'wanted' })).toHaveText([/Mags/, /Thug/])
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(page.getByRole('row')).toHaveText([/Name/, /Bruna/])
  await field(page, 'Undo delete 2 characters').click()
  await page.getByRole('button', { name: 'Mags Dunmore' }).click()
  await expect(field(page, 'Remove the tag wanted')).toBeVisible()

  await listed(page).filter({ hasText: 'Mags' }).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  await expect(field(page, 'Name')).toHaveValue('Mags Dunmore (copy)')
  await expect(field(page, 'Name')).toBeFocused()
})

test('deleting all that a search found leaves the focus in the library', async ({ app }) => {
  const page = await app.launch({ sample: true })
  await field(page, 'Table view').click()
  await field(page, 'Search characters').fill('odegrad')
  await field(page, 'Select all').check()
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter')
  await expect(page.getByRole('button', { name: 'Show everyone' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('grid', { name: 'Characters' })).toBeFocused()
})

test('Ctrl and a click on a name in the table selects it', async ({ app }) => {
  const page = await app.launch({ sample: true })
  await field(page, 'Table view').click()
  await page.getByRole('button', { name: 'Bruna Halloran' }).click({ modifiers: ['ControlOrMeta'] })
  await expect(field(page, 'Select Bruna Halloran')).toBeChecked()
})

test('a selection takes a tag as it is spelt elsewhere, and is what Ctrl+P prints', async ({ app }) => {
  const tagged = newCharacter('cy', { name: 'Cy', tags: ['docks'] })
  const page = await app.launch({
    records: [...['Al', 'Bo'].map((name) => newCharacter(name, { name })), tagged],
  })
  await listed(page).first().click()
  await page.keyboard.press('Shift+ArrowDown')
  await field(page, 'Tag them').fill('DOCKS, night')
  await page.keyboard.press('Enter')
  await expect(field(page, 'Remove the tag docks')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+p')
  await expect(page.getByRole('dialog').getByRole('checkbox', { checked: true })).toHaveCount(2)
})

test('a refused number is explained, and a button that removes itself leaves the focus on the screen', async ({
  app,
}) => {
  const page = await app.launch({ records: [] })
  await page.keyboard.press('ControlOrMeta+,')
  const special = field(page, 'Special from a margin of')
  await special.click()
  await special.selectText()
  await page.keyboard.type('29')
  await page.keyboard.press('Tab')
  await expect(special).toHaveValue('4')
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('“29” is not a whole number from')
  await special.fill('3')
  await page.getByRole('button', { name: 'Reset Special from a margin of' }).press('Enter')
  await expect(page.locator('main :focus')).toContainText('Special from a margin of')
})

test('after a tag is removed, the focus stays in the sheet, away from the list’s Delete key', async ({
  app,
}) => {
  const page = await app.launch({ records: [newCharacter('cy', { name: 'Cy', tags: ['docks', 'night'] })] })
  await field(page, 'Remove the tag night').click()
  await expect(page.locator('main :focus')).toContainText('docks')
  await page.keyboard.press('Delete')
  await expect(listed(page)).toHaveCount(1)
})

test('Find anything falls back on the rules', async ({ app }) => {
  const page = await app.launch({ sample: true })
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Find anything' }).fill('wound penalty')
  const results = page.getByRole('listbox', { name: 'Results' }).getByRole('option')
  await expect(results.first()).toHaveText(/^Wound penalty.*Setting$/)
  await results.filter({ hasText: /Rule$/ }).first().click()
  await expect(page.getByRole('complementary', { name: 'Side pane' }).getByRole('article')).toContainText(
    'Wound',
  )
})

test('a long library draws only what is in view, and works from the keyboard', async ({ app }) => {
  const records = Array.from({ length: 500 }, (_, at) => newCharacter(`c${at}`, { name: `Clerk ${at + 1}` }))
  const page = await app.launch({ records })
  await listed(page).first().click()
  await page.keyboard.press('End')
  await expect(field(page, 'Name')).toHaveValue('Clerk 500')
  expect(await listed(page).count()).toBeLessThan(40)
  for (const key of ['ArrowUp', 'Shift+ArrowUp', 'Delete']) await page.keyboard.press(key)
  await expect(page.getByText('498 characters')).toBeVisible()
  await expect(field(page, 'Name')).toHaveValue('Clerk 500')
  await findAnything(page, 'clerk 250')
  await expect(page.getByRole('option', { name: 'Clerk 250', selected: true })).toBeInViewport()
})

test('Find anything reaches a character, an encounter, a note and a command', async ({ app }) => {
  const page = await app.launch({ sample: true })
  const screen = page.getByRole('navigation').locator('[aria-current=page]')
  await findAnything(page, 'herring')
  await expect(screen).toHaveText('Encounters')
  await findAnything(page, 'reward')
  await expect(screen).toHaveText('Notes')
  await findAnything(page, 'ines')
  await expect(field(page, 'Name')).toHaveValue('Inês Carvalho')
  await findAnything(page, 'new char')
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+k')
  await expectAccessible(page)
})

test('Find anything looks inside notes and sheets, and shows some of each', async ({ app }) => {
  const many = [...Array(15).keys()]
  const page = await app.launch({
    records: [
      ...many.map((n) => newCharacter(`c${n}`, { name: `Clerk ${n}`, notes: 'Smuggles brandy. Bleeding.' })),
      ...many.map((n) =>
        newNote(`n${n}`, { name: `Night ${n}`, body: `Brandy${n === 7 ? ' in the crypt' : ''}.` }),
      ),
    ],
  })
  await findAnything(page, 'crypt')
  await expect(page.getByRole('article')).toContainText('Brandy in the crypt.')
  await page.keyboard.press('ControlOrMeta+k')
  await field(page, 'Find anything').last().fill('brandy')
  const results = page.getByRole('listbox', { name: 'Results' }).getByRole('option')
  for (const kind of ['Night', 'Clerk']) await expect(results.filter({ hasText: kind })).toHaveCount(6)
  await field(page, 'Find anything').last().fill('bleeding')
  await expect(results.first()).toHaveText(/Bleeding.*Rule$/i)
  await expect(results.last()).toContainText('Smuggles brandy. Bleeding.')
})

test('a gang is rolled with the GM’s armory, and a sheet becomes an archetype', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await findAnything(page, 'armoury')
  await field(page, 'Edit Teeth').click()
  await field(page, 'Wound is based on').selectOption({ label: 'Fixed' })
  await field(page, 'Wound rating').fill('21')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Done' }).click()

  await page.keyboard.press('ControlOrMeta+g')
  await field(page, 'Archetype').fill('wolf')
  await field(page, 'Gang of six').check()
  const names = page.getByRole('dialog').getByRole('heading', { level: 3 })
  await expect(page.getByText('Wound 21')).toHaveCount(6)
  const last = (await names.last().textContent())!
  await field(page, `Reroll the name of ${last}`).click()
  await expect(names.last()).not.toHaveText(last)
  await expectAccessible(page)
  const rolled = await names.allTextContents()
  await page.getByRole('button', { name: 'Add 6 to the library' }).click()
  await expect(listed(page)).toContainText(rolled.toSorted())

  await field(page, 'Name').fill('Warg')
  await field(page, 'More for this character').click()
  await page.getByRole('menuitem', { name: 'Save as an archetype' }).click()
  await field(page, 'More for this character').click()
  await page.getByRole('menuitem', { name: 'Save as an archetype' }).click()
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('now follows this sheet')
  await page.keyboard.press('ControlOrMeta+g')
  const own = page.getByRole('group', { name: 'Your own' }).getByRole('option')
  await expect(own).toHaveText(['Warg'])
  await page.getByRole('button', { name: 'Remove this archetype' }).click()
  await expect(own).toHaveCount(0)
})

test('at launch the library comes before its sheet, which a key finds ready all the same', async ({
  app,
}) => {
  const page = await app.launch({ sample: true })
  await page.addInitScript(() => {
    new MutationObserver(async (_, observer) => {
      const list = document.querySelector('[role="listbox"]')
      if (!list) return
      observer.disconnect()
      const hadSheet = document.querySelector('.sheet') !== null
      list.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
      // No task runs meanwhile, so the next key could come no sooner than this.
      await Promise.resolve()
      Object.assign(window, { atLaunch: { hadSheet, focus: document.activeElement?.ariaLabel } })
    }).observe(document, { childList: true, subtree: true })
  })
  await page.reload()
  await expect(field(page, 'Name')).toBeFocused()
  expect(await page.evaluate('atLaunch')).toEqual({ hadSheet: false, focus: 'Name' })
})

test('a genre’s name lists its archetypes', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.keyboard.press('ControlOrMeta+g')
  await page.getByRole('combobox', { name: 'Archetype' }).fill('kaiju')
  await expect(page.getByRole('option', { name: /^Sea Titan/ })).toBeVisible()
  await expect(page.getByRole('option', { name: /^Knight/ })).toBeHidden()
})

test('the table outlasts a visit elsewhere, and its Delete key takes what is ticked', async ({ app }) => {
  const page = await app.launch({ records: ['Al', 'Bo', 'Cy'].map((name) => newCharacter(name, { name })) })
  await field(page, 'Table view').click()
  await page.keyboard.press('ControlOrMeta+2')
  await page.keyboard.press('ControlOrMeta+1')
  await page.getByRole('row', { name: /Cy/ }).getByRole('checkbox').click()
  await page.keyboard.press('Home')
  await page.keyboard.press('Delete')
  await expect(page.getByRole('row')).toHaveText([/Name/, /Al/, /Bo/])
  await findAnything(page, 'Al')
  await expect(field(page, 'Name')).toHaveValue('Al')

  await page.getByRole('button', { name: 'Add Basic wound' }).click()
  await field(page, 'Table view').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(field(page, 'Name')).toHaveValue('Al')
})

test('the armory reads armor’s figures as they are written, and a double click removes one entry', async ({
  app,
}) => {
  const page = await app.launch({ records: [] })
  await findAnything(page, 'Armory')
  await page.getByRole('button', { name: 'Remove Axe', exact: true }).dblclick()
  await expect(field(page, 'Rename Axe')).toBeHidden()
  await expect(field(page, 'Rename Bow')).toBeVisible()

  await page.getByRole('radio', { name: /^Armor/ }).check()
  const line = field(page, 'Add armor to the armory')
  for (const [text, name, body, head] of [
    ['Scale 3', 'Scale', '3', '0'],
    ['Kevlar (level 3)', 'Kevlar (level 3)', '1', '0'],
    ['Power suit Mk 2', 'Power suit Mk 2', '1', '0'],
    ['Power suit Mk 3 6/4', 'Power suit Mk 3', '6', '4'],
    ['Hardsuit Mk V 6', 'Hardsuit Mk V', '6', '0'],
    ['Bronze +4/+2', 'Bronze', '4', '2'],
    ['Buff coat (2/0)', 'Buff coat', '2', '0'],
  ] as const) {
    await line.fill(text)
    await line.press('Enter')
    await expect(field(page, `${name}: body`)).toHaveValue(body)
    await expect(field(page, `${name}: head`)).toHaveValue(head)
  }
  await line.fill('3/1')
  await line.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Give the armor a name')
})

test('the menu key opens a menu under the cursor’s row, and a right click elsewhere closes it', async ({
  app,
}) => {
  const page = await app.launch({ sample: true })
  const row = listed(page).first()
  await row.click()
  await pressMenuKey(page)
  await expect(row).toHaveAttribute('data-menu-subject')
  const [{ y, height }, menu] = [(await row.boundingBox())!, (await page.getByRole('menu').boundingBox())!]
  expect(Math.abs(menu.y - y - height)).toBeLessThan(16)
  await page.mouse.click(100, 700, { button: 'right' })
  await expect(row).not.toHaveAttribute('data-menu-subject')
})

test('the table’s keys work from its headings, and the list says when its order is reversed', async ({
  app,
}) => {
  const page = await app.launch({ sample: true })
  await field(page, 'Table view').click()
  await page.getByRole('checkbox', { name: 'Select all' }).check()
  await pressMenuKey(page)
  await expect(page.getByRole('menuitem', { name: /^Delete/ })).toContainText('18')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('checkbox', { name: 'Select all' })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0)
  await page.getByRole('columnheader', { name: /^Str/i }).getByRole('button').click()
  await page.keyboard.press('Enter')
  await expect(field(page, 'Sort').locator(':checked')).toHaveText('By Strength, reversed')
  await page.keyboard.press('Home')
  await expect(page.getByRole('row').nth(1)).toHaveAttribute('data-cursor')
})

test('a double click removes one archetype, and a search tells your own from a standard one', async ({
  app,
}) => {
  const own = ['Bandit', 'Warg'].map((name) => archetypeOf(name, newCharacter(name, { name })))
  const page = await app.launch({ records: own })
  await page.keyboard.press('ControlOrMeta+g')
  await page.getByRole('option', { name: 'Warg' }).click()
  await page.getByRole('button', { name: 'Remove this archetype' }).dblclick()
  await page.getByRole('combobox', { name: 'Archetype' }).fill('Bandit')
  await expect(page.getByRole('option', { name: 'Bandit your own' })).toBeVisible()
  await expect(page.getByRole('option', { name: 'Bandit', exact: true })).toBeVisible()
})
