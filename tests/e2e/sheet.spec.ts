import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { newSettings } from '../../src-shared/campaign/records'
import { newWound } from '../../src-shared/rules/injury'
import { newSheet, newWeapon } from '../../src-shared/rules/sheet'
import { newVitals } from '../../src-shared/rules/vitals'
import { expect, expectAccessible, test, type App } from './support'
import { LINE_END } from './support/keys'
import { writeIn } from './support/editor'

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })
const characters = (app: App) => app.savedRecords().filter((record) => record.kind === 'character')

/** Types each text and presses the key that follows it. */
async function typeOn(page: Page, ...steps: [text: string, key: string][]) {
  for (const [text, key] of steps) {
    await page.keyboard.type(text)
    await page.keyboard.press(key)
  }
}

test('an NPC is typed in from the keyboard alone, and the figures follow', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await expectAccessible(page)
  await page.keyboard.press('ControlOrMeta+n')
  await expect(field(page, 'Name')).toBeFocused()
  await typeOn(page, ['Captain Orrin', 'Enter'])
  for (const score of ['15', '13', '11', '12', '14', '8']) await typeOn(page, [score, 'Tab'])
  await typeOn(page, ['Swords +2 (Rapiers 18), Toughness 14', 'Enter'], ['', 'Tab'])
  await typeOn(page, ['Riding', 'Enter'])
  await expect(page.getByRole('alert')).toHaveText('“Riding” has no score.')
  await typeOn(page, [' 13', 'Enter'], ['', 'Tab'])
  await expect(field(page, 'Add a weapon')).toBeFocused()
  await typeOn(
    page,
    ['swo', 'ArrowDown'],
    ['', 'Enter'],
    ['Whip STR+1/STR-2 long using Riding', 'Enter'],
    ['', 'Tab'],
    ['3', 'Tab'],
  )

  const figures = (weapon: string) =>
    page
      .getByRole('row')
      .filter({ has: field(page, `Rename ${weapon}`) })
      .getByRole('cell')
  await expect(figures('Sword')).toHaveText(['Swords 17', '18', '18', ''])
  await expect(figures('Whip')).toHaveText(['Riding 13', '14', '11', ''])
  await expect(page.getByRole('button', { name: '14 Toughness 17 with armor' })).toBeVisible()
  await field(page, 'Prowess').fill('16')
  await field(page, 'Strength').fill('14')
  await expect(field(page, 'Rapiers')).toHaveValue('19')
  await field(page, 'Edit Sword').click()
  await field(page, 'Wound rating').fill('7')
  await expect(figures('Sword')).toHaveText(['Swords 18', '19', '21', ''])
  await expectAccessible(page)

  await field(page, 'More for Swords').click()
  await page.getByRole('menuitem', { name: 'Move to Athletics' }).click()
  await expect(field(page, 'Swords')).toHaveValue('18')
  await field(page, 'Test Rapiers').click()
  await expect(page.getByRole('dialog')).toContainText('Captain Orrin: Rapiers')

  await app.quit()
  expect(characters(app)).toMatchObject([
    {
      name: 'Captain Orrin',
      traits: { Rogue: { score: 8 }, Athletics: { specialties: [{ name: 'Swords', offset: 7 }] } },
      skills: [{ name: 'Riding', score: 13 }],
      armor: { body: 3, head: 0 },
    },
  ])
})

test('L6: text typed just before switching sheets lands in the first only', async ({ app }) => {
  const [ada, ben] = [newCharacter('a', { name: 'Ada' }), newCharacter('b', { name: 'Ben' })]
  const page = await app.launch({ records: [ada, ben] })
  for (const [label, text] of [
    ['GM notes', 'Owes the ferryman'],
    ['Add a skill', 'Rowing 12'],
    ['Willpower', '17'],
  ] as const) {
    await page.getByRole('option', { name: 'Ada' }).click()
    await field(page, label).click()
    await page.keyboard.type(text)
    await page.getByRole('option', { name: 'Ben' }).click()
    await expect(field(page, 'Name')).toHaveValue('Ben')
    await expect(field(page, label).locator('..')).not.toContainText(text)
    if (label !== 'GM notes') await expect(field(page, label)).not.toHaveValue(text)
  }
  await page.getByRole('option', { name: 'Ada' }).click()
  await field(page, 'Add a weapon').fill('Knife')
  await page.keyboard.press('ControlOrMeta+n')
  await expect(field(page, 'Name')).toBeFocused()
  await app.quit()
  expect(characters(app)).toMatchObject([
    {
      notes: 'Owes the ferryman',
      skills: [{ name: 'Rowing' }],
      weapons: [{ name: 'Knife' }],
      traits: { Willpower: { score: 17 } },
    },
    ben,
    { weapons: [] },
  ])
})

test('a human’s sheet is plain, a kaiju’s has two forms, and a broken rule is only a warning', async ({
  app,
}) => {
  const page = await app.launch({ records: [newCharacter('a', { name: 'Ada' })] })
  const warnings = page.getByRole('status', { name: 'Warnings' })
  await field(page, 'Strength').fill('25')
  await expect(field(page, 'Giant Size')).toHaveCount(0)
  await field(page, 'Strength').fill('26')
  await expect(warnings).toHaveText('Strength is 26: over 25 needs Giant Size.')
  await field(page, 'Giant Size').check()
  await expect(warnings).toBeEmpty()

  await field(page, 'Strength').fill('9')
  await field(page, 'Nature').selectOption({ label: 'Kaiju' })
  await page.getByRole('button', { name: 'Add an erupted form' }).click()
  await expect(field(page, 'Erupted Prowess')).toBeFocused()
  await field(page, 'Erupted Strength').fill('51')
  await expect(warnings).toContainText('Erupted Strength is 51')
  await field(page, 'Add a power').click()
  await typeOn(page, ['Roar 2', 'Enter'])
  await expect(field(page, 'Cost of Roar')).toHaveValue('2')
  await expectAccessible(page)
  await field(page, 'Test Erupted Rogue').click()
  await expect(page.getByRole('dialog')).toContainText('Giant Size')

  await app.quit()
  expect(characters(app)).toMatchObject([
    { traits: { Strength: { score: 9 } }, erupted: { traits: { Strength: { score: 51 } } } },
  ])
})

test('a portrait is scaled down and kept, and a file that is no picture is refused', async ({ app }) => {
  let page = await app.launch({ records: [newCharacter('a', { name: 'Ada' })] })
  const choose = (name: string, buffer: Buffer) =>
    page.locator('.portrait-picker input').setInputFiles({ name, mimeType: 'image/png', buffer })
  await choose('letter.png', Buffer.from('Dear Ada'))
  await expect(page.getByLabel('Notices').getByText('letter.png could not be read')).toBeVisible()
  await choose('window.png', await page.screenshot())
  await expect(field(page, 'Change the picture')).toBeVisible()
  await app.quit()
  page = await app.launch({ file: app.campaignFile })
  await expect(page.locator('.portrait-picker img')).toHaveJSProperty('naturalWidth', 512)
})

test('a first wound or condition keeps the focus, and each character’s clock has its own unit', async ({
  app,
}) => {
  const bleeding = (name: string, bleedsOutIn: number) =>
    newCharacter(name, { name, vitals: newVitals({ wounds: [{ ...newWound('special'), bleedsOutIn }] }) })
  const page = await app.launch({
    records: [bleeding('Ana', 30), bleeding('Bo', 600), newCharacter('cy', { name: 'Cy' })],
  })
  const open = (name: RegExp) => page.getByRole('listbox').getByRole('option', { name }).click()
  const unit = field(page, 'Time to bleed out: unit').locator(':checked')
  await open(/Ana/)
  await expect(unit).toHaveText('rounds')
  await open(/Bo/)
  await expect(unit).toHaveText('minutes')

  await open(/Cy/)
  await page.getByRole('button', { name: 'Add condition' }).click()
  await expect(field(page, 'Condition name')).toBeFocused()
  await page.getByRole('button', { name: 'Lift the condition' }).click()
  const wound = page.getByRole('button', { name: 'Add Basic wound' })
  await wound.press('Enter')
  await expect(wound).toBeFocused()
})

test('the notes grow as they are typed, with no scrollbar, and the sheet does not shift', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('ana', { name: 'Ana' })] })
  const notes = field(page, 'GM notes')
  const width = async () => (await page.getByRole('article').boundingBox())?.width
  const before = await width()
  const scroller = notes.locator('..')
  await scroller.evaluate((box) =>
    box.addEventListener('keyup', () => box.scrollHeight > box.clientHeight && (box.dataset.scrolled = '')),
  )
  await notes.pressSequentially('so it is '.repeat(22))
  await expect(scroller).not.toHaveAttribute('data-scrolled')
  await writeIn(notes, 'line\n'.repeat(18))
  expect(await width()).toBe(before)
})

test('a renamed score keeps its weapons, takes no others on the way, and one Undo restores it', async ({
  app,
}) => {
  const skills = [{ name: 'Swords', score: 17, specialties: [] }]
  const weapons = [newWeapon({ name: 'Sword' }), newWeapon({ name: 'Knife' })]
  const page = await app.launch({
    records: [newSettings('Test'), newCharacter('al', { name: 'Al', skills, weapons })],
  })
  await page.getByLabel('Rename Swords').selectText()
  await page.keyboard.type('Knife and blade')
  const table = page.locator('.weapons')
  await expect(table).toContainText(/Knife and blade\s*17.*Prowess\s*10.*Prowess\s*10/s)
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(table).toContainText(/Swords\s*17/)
})

test('a specialty renamed in the small form leaves both forms armed, and one Undo restores them', async ({
  app,
}) => {
  const traits = (score: number) => ({
    ...newSheet().traits,
    Prowess: { score, specialties: [{ name: 'Swords', offset: 3, specialties: [] }] },
  })
  const ana = newCharacter('ana', {
    name: 'Ana',
    nature: 'kaiju',
    traits: traits(10),
    weapons: [newWeapon({ name: 'Sword' })],
    erupted: { traits: traits(20), weapons: [], armor: { body: 0, head: 0 } },
  })
  const page = await app.launch({ records: [newSettings('Test'), ana] })
  const weapons = page.locator('.sheet-form .weapons')
  await field(page, 'Rename Swords').selectText()
  await page.keyboard.type('Blades')
  await expect(weapons).toContainText([/Blades\s*13/, /Swords\s*23/])
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(weapons).toContainText([/Swords\s*13/, /Swords\s*23/])
  await app.quit()
  expect(characters(app)).toEqual([ana])
})

test('a renamed weapon keeps its score, and takes no other on the way', async ({ app }) => {
  const skills = ['Swords', 'Bows'].map((name, place) => ({ name, score: 17 - place, specialties: [] }))
  const page = await app.launch({ records: [newCharacter('al', { name: 'Al', skills })] })
  await field(page, 'Add a weapon').fill('Sword, Club')
  await page.keyboard.press('Enter')
  await field(page, 'Rename Sword').selectText()
  await page.keyboard.type('Bowie')
  await expect(page.locator('.weapon-attack')).toHaveText(['Swords 17', 'Prowess 10', 'Prowess 10'])
})

test('a line that cannot be read waits on its own sheet', async ({ app }) => {
  const page = await app.launch({ records: ['Ada', 'Ben'].map((name) => newCharacter(name, { name })) })
  const line = field(page, 'Add a skill')
  await line.fill('Cooking 12, Sailing')
  await page.getByRole('option', { name: 'Ben' }).click()
  await expect(line).toHaveValue('')
  await page.getByRole('option', { name: 'Ada' }).click()
  await expect(page.getByRole('alert')).toHaveText('“Sailing” has no score.')
  await line.click()
  await typeOn(page, ['', LINE_END], [' 9', 'Enter'])
  await expect(field(page, 'Cooking')).toHaveValue('12')
  await expect(field(page, 'Sailing')).toHaveValue('9')
  await expect(line).toHaveValue('')
})

test('Undo in the empty name takes back a new character', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('a', { name: 'Ada' })] })
  await page.keyboard.press('ControlOrMeta+n')
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('listbox', { name: 'Characters' }).getByRole('option')).toHaveText([/Ada/])
})

test('the sheet’s figures are the fight’s: one armor by house rule, and a giant’s own Toughness', async ({
  app,
}) => {
  const settings = newSettings('Test')
  const { traits, armor } = newSheet()
  const kaiju = newCharacter('k', {
    nature: 'kaiju',
    skills: [{ name: 'Toughness', score: 12, specialties: [] }],
    erupted: { traits: { ...traits, Strength: { score: 24, specialties: [] } }, weapons: [], armor },
  })
  const page = await app.launch({
    records: [{ ...settings, rules: { ...settings.rules, separateHeadArmor: false } }, kaiju],
  })
  await expect(page.locator('.derived', { hasText: 'Toughness' })).toHaveText([/^12/, /^24/])
  await expect(field(page, 'Head armor')).toHaveCount(0)
})

test('armor is typed into the armory with its values, and a helmet goes with it', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('a', { name: 'Ada' })] })
  const pick = async (name: RegExp) => {
    await field(page, 'Armor from the armory').click()
    await page.getByRole('menuitem', { name }).click()
  }
  await pick(/^Edit the armory/)
  await page.getByRole('dialog').getByText('Armor', { exact: true }).click()
  await field(page, 'Add armor to the armory').fill('mail')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('mail is in the armory already.')
  await field(page, 'Add armor to the armory').fill('Bell Metal 5/2')
  await typeOn(page, ['', 'Enter'], ['', 'Escape'])
  await pick(/^Bell Metal: 5 body, 2 head/)
  await pick(/^Helmet/)
  await expect(field(page, 'Body armor')).toHaveValue('5')
  await expect(field(page, 'Head armor')).toHaveValue('3')
  await pick(/^Leather/)
  await expect(field(page, 'Body armor')).toHaveValue('2')
  await expect(field(page, 'Head armor')).toHaveValue('3')
})

test('a typed weapon that may be meant otherwise is added, with a warning', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('ana', { name: 'Ana' })] })
  await field(page, 'Add a weapon').fill('Rifle 17/19')
  await page.keyboard.press('Enter')
  await expect(page.locator('.weapons tbody')).toContainText('19')
  await expect(page.locator('.notices')).toContainText('“Rifle” keeps the armory’s flags')
  await field(page, 'Add a weapon').fill('Lance')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('“Lance” is not in the armory')
  await expect(field(page, 'Rename Radiant Lance')).toHaveCount(0)
})
