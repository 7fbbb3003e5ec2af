import type { Page } from '@playwright/test'
import { expect, test } from '../e2e/support'
import { runnerOf } from '../e2e/support/runner'
import { SIZE } from '../e2e/support/session'
import { awaitForecast, button, find, launch, photograph } from './camera'

async function startFight(page: Page, name: string, turns: number) {
  await find(page, name)
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await expect(runnerOf(page).now).toBeVisible()
  for (let turn = 0; turn < turns; turn++) await page.keyboard.press('Enter')
}

test('preparing', async ({ app }) => {
  const page = await launch(app, { sample: true })
  await find(page, 'Mags Dunmore')
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Mags Dunmore')
  await photograph(page, 'sheet')

  await find(page, 'Gannet Reach')
  await expect(button(page, 'Roll d6')).toBeVisible()
  await photograph(page, 'notes')

  await find(page, 'Brawl on Herring Quay')

  await awaitForecast(page)
  await button(page, 'Balance').click()
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/Nearest|closest/, {
    timeout: 180_000,
  })
  await photograph(page, 'balance')
})

test('a game night', async ({ app }) => {
  const page = await launch(app, { sample: true })
  const { press, log, now } = runnerOf(page)
  await press('ControlOrMeta+3')
  await button(page, 'Start the night').click()
  await press('ControlOrMeta+j')
  await page.getByLabel('Line for the journal').fill('Nan offers fifty crowns and a bed in the tower')
  await press('Shift+Enter')
  await photograph(page, 'table')

  await button(page, 'Start Brawl on Herring Quay').click()
  await expect(now).toContainText('Attack')
  await press('Enter')
  await log
    .getByRole('button', { name: / hits / })
    .last()
    .click()
  await photograph(page, 'runner')
})

test('a fight on a map, and the players’ side of it', async ({ app }) => {
  const page = await launch(app, { sample: true })
  await startFight(page, 'Gunfight at the Foundry', 3)
  await photograph(page, 'map')
  await page.keyboard.press('F4')
  const player = await app.playerWindow(() => button(page, 'Open display').click())
  await player.setViewportSize(SIZE)
  await expect(player.locator('.board-heading').first()).toBeVisible()
  await photograph(player, 'player-display')
})

test('giants, in the dark theme', async ({ app }) => {
  const page = await launch(app, { sample: true })
  await page.emulateMedia({ colorScheme: 'dark' })
  await startFight(page, 'The Dredger Comes Ashore', 0)
  const { press, acting } = runnerOf(page)
  await expect(async () => {
    if ((await acting.innerText()) !== 'Juno Takeda') await press('p')
    await expect(acting).toHaveText('Juno Takeda', { timeout: 300 })
  }).toPass({ intervals: [0], timeout: 20_000 })
  await press('z', 'Enter')
  await photograph(page, 'kaiju')
})

test('printing', async ({ app }) => {
  const page = await launch(app, { sample: true })
  await find(page, 'Juno Takeda')
  await page.keyboard.press('ControlOrMeta+p')
  await expect(page.getByRole('dialog').locator('canvas').first()).toBeVisible({ timeout: 60_000 })
  await expect(page.getByRole('dialog').locator('[aria-busy="true"]')).toHaveCount(0)
  await photograph(page, 'print')
})
