import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newWound } from '../../src-shared/rules/injury'
import { expect, expectAccessible, pdfText, test } from './support'
import { ANA, stageFight } from './support/cast'

const HARL = newCharacter('harl', { name: 'Bishop Harl' })
const crypt = newEncounter('crypt', {
  name: 'Crypt',
  roster: [newRosterEntry(ANA, 'party'), newRosterEntry(HARL, 'foes')],
})

test('a new portrait reaches a running fight', async ({ app }) => {
  const { page, press, row } = await stageFight(app, { asks: 'nobody', foes: 1 })
  await press('ControlOrMeta+1')
  const picture = { name: 'window.png', mimeType: 'image/png', buffer: await page.screenshot() }
  await page.getByRole('option', { name: /^Ana/ }).click()
  await page.locator('.portrait-picker input').setInputFiles(picture)
  await expect(page.getByRole('button', { name: 'Change the picture' })).toBeVisible()
  await press('ControlOrMeta+2')
  await expect(row('Ana').locator('img')).toHaveJSProperty('naturalWidth', 512)
})

test('someone who has fled gets no first aid', async ({ app }) => {
  const foe = { ...HARL, vitals: { ...HARL.vitals, wounds: [newWound('special')] } }
  const { page, press, row, now } = await stageFight(app, { asks: 'nobody', foe, foes: 1 })
  const choose = async (name: string) => {
    await row('Bishop Harl').click({ button: 'right' })
    await page.getByRole('menuitem', { name, exact: true }).click()
  }
  await press('p', 'p')
  await choose('Flee')
  await expect(now).toContainText(/Bishop Harl.*dies in 14 min 57 s.*Fled/)
  await expect(now.getByRole('button', { name: /^First aid/ })).toHaveCount(0)
  await expectAccessible(page)
})

test('L7: the sheet, two fights, a PDF and an export agree on Ana, and a fight goes on past her death', async ({
  app,
}) => {
  const { page, press, row, dice, now, acting } = await stageFight(app, { more: [HARL, crypt] })
  const open = async (name: RegExp) => {
    await press('ControlOrMeta+2')
    await page.getByRole('button', { name: 'All encounters' }).click()
    await page.getByRole('button', { name }).first().click()
  }
  const wound = async (name: string) => {
    await row('Ana').locator('b').dblclick()
    await page.getByRole('button', { name: `Add ${name} wound` }).click()
    await press('Escape')
  }
  const sheet = page.locator('.sheet')

  await dice('=15', '=12', '=11')
  await wound('Special')
  await press('ControlOrMeta+1')
  await page.getByRole('option', { name: /^Ana/ }).click()
  await sheet.getByRole('button', { name: 'Heal the Special wound' }).click()
  await press('ControlOrMeta+2')
  await expect(row('Ana')).not.toContainText('Wounded')

  await open(/^Crypt/)
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await wound('Basic')
  await row('Ana').locator('b').dblclick()
  await page.getByRole('button', { name: 'Add condition' }).click()
  await page.keyboard.type('Blinded')
  await press('Escape')
  await open(/^At the gate/)
  await expect(row('Ana')).toContainText(/Wounded −1.*Blinded/)
  await press('ControlOrMeta+1')
  await expect(sheet.getByRole('list', { name: 'Wounds and conditions' }).getByRole('listitem')).toHaveText([
    /^Basic wound/,
    /Wears off/,
  ])
  await press('ControlOrMeta+p')
  const pdf = await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())
  expect(await pdfText(pdf.bytes)).toContain('Blinded')
  await expect(page.getByRole('dialog')).toBeHidden()
  await press('ControlOrMeta+Shift+e')
  await page.getByRole('radio', { name: 'JSON' }).check()
  const { bytes } = await app.saved(() => page.getByRole('button', { name: 'Save file…' }).click())
  expect(bytes.toString().match(/(?<="severity":\s*")\w+/g)).toEqual(['basic'])

  await sheet.getByRole('combobox', { name: 'State' }).selectOption('Dead')
  await press('ControlOrMeta+2')
  await page.getByRole('button', { name: 'End…' }).click()
  const ending = page.getByRole('dialog', { name: /^End/ })
  await expect(ending.getByRole('checkbox', { name: 'Ana' })).toBeDisabled()
  await ending.getByRole('button', { name: 'Keep fighting' }).click()
  await now.getByRole('button', { name: 'Go on' }).click()
  await expect(acting).toHaveText('Guard 1')
})

test('a score tested from a fighter’s panel has their Karma to hand', async ({ app }) => {
  const hero = { ...ANA, vitals: { ...ANA.vitals, karma: 2 } }
  const { page, row } = await stageFight(app, { asks: 'nobody', hero, foes: 1 })
  await row('Ana').locator('b').dblclick()
  await page.getByRole('button', { name: 'Awareness', exact: true }).click()
  await expect(page.getByText('Ana has 2 Karma')).toBeVisible()
})

test('time in a fight is not passed unwarned over someone who bleeds outside it', async ({ app }) => {
  const bleeding = { ...HARL, vitals: { ...HARL.vitals, wounds: [newWound('exceptional')] } }
  const { page, press, now } = await stageFight(app, { asks: 'nobody', foes: 1, more: [bleeding] })
  const pass = async (name: string) => {
    await press('l')
    await page.getByRole('menuitem', { name }).click()
    await expect(page.getByRole('menu')).toBeHidden()
  }
  const seconds = () => app.savedRecords().find((record) => record.kind === 'encounter')?.fight?.seconds
  await pass('Let 1 min pass')
  await expect.poll(seconds).toBe(60)
  await pass('Let 5 min pass')
  await expect(now.getByRole('alert')).toContainText('Outside this fight, Bishop Harl would bleed to death')
  await press('y')
  await expect.poll(seconds).toBe(360)
  await pass('Let 1 min pass')
  await expect.poll(seconds).toBe(420)
})
