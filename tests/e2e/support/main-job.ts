import { expect, type Page } from '@playwright/test'
import type { App } from './app'
import { pdfText } from './pdf'
import { runnerOf } from './runner'

async function typeNpc(page: Page, name: string, traits: number[], weapon: string) {
  await page.keyboard.press('ControlOrMeta+n')
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('')
  for (const text of [name, ...traits]) {
    await page.keyboard.type(String(text))
    await page.keyboard.press('Tab')
  }
  await page.getByLabel('Add a weapon').fill(weapon)
  await page.keyboard.press('Enter')
}

/** From the welcome screen: a new campaign, two NPCs, a fight until one drops, a restart, and their sheets as a PDF. */
export async function doMainJob(app: App) {
  let { page } = app
  await page.getByRole('button', { name: 'New campaign' }).click()
  await page.getByLabel('Campaign name').fill('The Salt Road')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The Salt Road')
  await expect(page.getByRole('dialog')).toBeHidden()
  await typeNpc(page, 'Captain Orrin', [15, 13, 11, 12, 14, 8], 'Sword')
  await typeNpc(page, 'Žofie Black', [14, 11, 13, 13, 10, 16], 'Cleaver STR+4')

  await page.keyboard.press('ControlOrMeta+e')
  await page.getByLabel('Encounter name').fill('Toll bridge')
  for (const [side, name] of [
    ['Party', 'orrin'],
    ['Foes', 'zofie'],
  ] as const) {
    await page.getByLabel(`Add to ${side}`).fill(name)
    await page.keyboard.press('Enter')
  }
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await runnerOf(page).fightItOut()
  await expect(runnerOf(page).order).toContainText(/Dead|Knocked out/)
  const ending = await runnerOf(page).shown()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()

  page = await app.restart()
  await expect(runnerOf(page).now).toContainText('One side is left')
  expect(await runnerOf(page).shown()).toEqual(ending)

  await page.keyboard.press('ControlOrMeta+1')
  await expect(page.getByLabel('Rogue', { exact: true })).toHaveValue('16')
  await page.keyboard.press('ControlOrMeta+p')
  const pdf = await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())
  const text = await pdfText(pdf.bytes)
  for (const words of [/Žofie Black/, /Rogue/i, /Cleaver/, /Elite/]) expect(text).toMatch(words)
}
