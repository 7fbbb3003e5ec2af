import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newCharacter } from '../../../src-shared/campaign/character'
import { newVitals } from '../../../src-shared/rules/vitals'
import { expect, test } from '../support'

test('S4: with nowhere to write, the app says so, stays open, and saves elsewhere', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('ana', { name: 'Ana' })] })
  await page.getByRole('option', { name: 'Ana' }).click()
  // A file in place of a folder stops even root from writing there.
  const saved = join(app.dataFolder, 'saved')
  for (const folder of [saved, app.campaignsFolder]) {
    rmSync(folder, { recursive: true })
    writeFileSync(folder, '')
  }
  await page.getByRole('textbox', { name: 'GM notes' }).fill('Precious')
  await expect(page.locator('.save-state')).toHaveText('Not saved')

  // Electron settles the question itself; without a listener Playwright would try to as well.
  page.on('dialog', () => undefined)
  await (await app.electron.browserWindow(page)).evaluate((window) => window.close())
  await expect(page.getByLabel('Notices').getByText('close again to lose them')).toBeVisible()

  const stick = join(app.folder, 'Stick.tarafore')
  const weapon = page.getByLabel('Add a weapon')
  await weapon.fill('Whip 3/4/5/6')
  await page.keyboard.press('Enter')
  await expect(weapon).toHaveAttribute('aria-invalid', 'true')
  await app.answerDialog(stick)
  await page.getByRole('button', { name: 'Save elsewhere…' }).first().click()
  // The new file holds everything, but the data folder still cannot be written.
  await expect(page.locator('.save-state')).toHaveText('No backups')
  expect(app.savedRecords(stick)).toContainEqual(expect.objectContaining({ notes: 'Precious' }))
  await expect(weapon).toHaveValue('Whip 3/4/5/6')
})

test('a field that is still being typed in ends in its own campaign when another is opened', async ({
  app,
}) => {
  const vitals = newVitals({ primal: 2, eruption: { steeredBy: 'gm', burnsIn: 300 } })
  const ember = newCharacter('ember', { name: 'Ember', role: 'player', nature: 'kaiju', vitals })
  const page = await app.launch({ records: [ember] })
  const files = [app.campaignFile, app.writeCampaign([ember], 'Copy')]
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('textbox', { name: 'Primal' }).fill('0')
  await app.answerDialog(files[1]!)
  await page.keyboard.press('ControlOrMeta+o')
  await expect(page).toHaveTitle(/Copy/)
  await app.quit()
  expect(files.map((file) => app.savedRecords(file).find(({ id }) => id === 'ember'))).toMatchObject([
    { vitals: { primal: 0 } },
    { vitals: { primal: 2 } },
  ])
})
