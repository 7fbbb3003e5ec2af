import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newWound } from '../../src-shared/rules/injury'
import { expect, expectAccessible, test } from './support'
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

test('someone who has fled gets no first aid, and removing them says what their sheet loses', async ({
  app,
}) => {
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
  await choose('Remove from the fight')
  await expect(page.getByLabel('Notices')).toContainText('Their sheet does not get this: Bleeding')
})

test('ending a fight leaves dead someone who has died in another', async ({ app }) => {
  const { page, press, row } = await stageFight(app, { asks: 'nobody', foes: 1, more: [HARL, crypt] })
  const open = async (name: RegExp) => {
    const back = page.getByRole('button', { name: 'All encounters' })
    if (await back.isVisible()) await back.click()
    await page.getByRole('button', { name }).first().click()
  }
  const ending = page.getByRole('dialog', { name: /^End/ })
  await open(/^Crypt/)
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await row('Ana').locator('b').dblclick()
  await page.getByRole('combobox', { name: 'State' }).selectOption('Dead')
  await press('Escape')
  await page.getByRole('button', { name: 'End…' }).click()
  await ending.getByRole('button', { name: 'End the fight' }).click()
  await expect(page.getByRole('application')).toBeHidden()

  await open(/^At the gate/)
  await page.getByRole('button', { name: 'End…' }).click()
  await expect(ending).toContainText('Ana is dead on the sheet')
  await ending.getByRole('button', { name: 'End the fight' }).click()
  await expect(page.getByRole('application')).toBeHidden()
  await app.quit()
  expect(app.savedRecords().find(({ id }) => id === 'ana')).toMatchObject({ vitals: { down: 'dead' } })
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
