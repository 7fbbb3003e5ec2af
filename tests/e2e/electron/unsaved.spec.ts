import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newCharacter } from '../../../src-shared/campaign/character'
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
  await app.answerDialog(stick)
  await page.getByRole('button', { name: 'Save elsewhere…' }).first().click()
  await expect(page.locator('.save-state')).toHaveText('Saved')
  expect(app.savedRecords(stick)).toContainEqual(expect.objectContaining({ notes: 'Precious' }))
})
