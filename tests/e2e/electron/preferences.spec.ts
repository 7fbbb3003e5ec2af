import type { Page } from '@playwright/test'
import { expect, test } from '../support'
import { call } from '../support/calls'

const option = (page: Page, name: string) => page.getByRole('radio', { name, exact: true })

async function expectPreferences(page: Page, theme: string, paper: string) {
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible()
  expect(await page.locator('html').getAttribute('data-theme')).toBe(theme)
  await page.keyboard.press('ControlOrMeta+p')
  await expect(option(page, paper)).toBeChecked()
}

test('the theme and the paper outlast a kill straight after they are chosen', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.getByRole('button', { name: 'Settings' }).click()
  await option(page, 'Dark').check()
  await page.keyboard.press('ControlOrMeta+p')
  const other = (await option(page, 'A4').isChecked()) ? 'Letter' : 'A4'
  await option(page, other).check()
  // Calls are answered in order, so the choices have arrived.
  await call(page, 'app:about', null)
  await app.kill()

  await expectPreferences(await app.launch(), 'dark', other)
})

test('until it is chosen, the paper goes by the system’s country and not the app’s language', async ({
  app,
}) => {
  const page = await app.launch({ records: [], switches: ['--lang=en-US'] })
  for (const [country, paper] of [
    ['DE', 'A4'],
    ['MX', 'Letter'],
  ] as const) {
    await app.electron.evaluate(
      ({ app }, country) => void (app.getLocaleCountryCode = () => country),
      country,
    )
    await page.reload()
    await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible()
    await page.keyboard.press('ControlOrMeta+p')
    await expect(option(page, paper)).toBeChecked()
  }
})

test('Electron is told the theme, and the empty window takes it', async ({ app }) => {
  const native = () =>
    app.electron.evaluate(({ BrowserWindow, nativeTheme }) => [
      nativeTheme.themeSource,
      BrowserWindow.getAllWindows()[0]!.getBackgroundColor(),
    ])
  const page = await app.launch({ records: [] })
  await page.getByRole('button', { name: 'Settings' }).click()
  await option(page, 'Dark').check()
  await expect.poll(native).toEqual(['dark', '#14161B'])

  await app.restart()
  expect(await native()).toEqual(['dark', '#14161B'])
  await app.page.getByRole('button', { name: 'Settings' }).click()
  await option(app.page, 'Light').check()
  await expect.poll(native).toEqual(['light', '#F1ECE2'])
})
