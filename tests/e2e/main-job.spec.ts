import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, pdfText, test } from './support'
import { doMainJob } from './support/main-job'
import { runnerOf } from './support/runner'

test('a GM prepares two NPCs, runs their fight, restarts and prints a sheet', async ({ app }) => {
  await app.launch()
  await doMainJob(app)
})

test('in a campaign from format 1, a GM edits an NPC, resumes and ends a fight, and prints', async ({
  app,
}) => {
  const file = join(app.campaignsFolder, 'Four fights.tarafore')
  copyFileSync('tests/fixtures/format/four-fights.tarafore', file)
  const page = await app.launch({ file })
  const find = async (name: string) => {
    await page.keyboard.press('ControlOrMeta+k')
    await expect(page.getByRole('dialog')).toBeVisible()
    await page.keyboard.type(name)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await page.locator('.shell').waitFor()
  await find('Mags Dunmore')
  await page.getByLabel('Rogue', { exact: true }).fill('23')
  await page.keyboard.press('Tab')

  await find('Brawl on Herring Quay')
  const { now, fightItOut } = runnerOf(page)
  await expect(page.locator('.dice-entry').first()).toContainText('Bruna Halloran')
  await fightItOut()
  await now.getByRole('button', { name: 'End the fight…' }).click()
  await page.getByRole('button', { name: 'End the fight', exact: true }).click()

  await find('Mags Dunmore')
  await page.keyboard.press('ControlOrMeta+p')
  const pdf = await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())
  expect(await pdfText(pdf.bytes)).toMatch(/Mags Dunmore[^]*Rogue[^]*23/i)
  await app.quit()
  const running = app
    .savedRecords(file)
    .filter((record) => record.kind === 'encounter' && !record.fight?.over)
  expect(running).toHaveLength(3)
})
