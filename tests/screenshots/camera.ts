import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, type App } from '../e2e/support'
import { ROOT, SIZE } from '../e2e/support/session'

/** Starts the app with seeded dice and names, so that a picture changes only when its screen does. */
export async function launch(app: App, { sample = false } = {}) {
  // Coloured edges on letters compress badly.
  const page = await app.launch({ sample, switches: ['--disable-lcd-text'] })
  await page.evaluate(() => {
    let state = 1
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer)
      for (const index of bytes.keys()) {
        state = Math.imul(state, 1664525) + 1013904223
        bytes[index] = state >>> 24
      }
      return array
    }
  })
  return page
}

/** Writes docs/images/NAME.webp, which takes a third of the bytes of a PNG. */
export async function photograph(page: Page, name: string) {
  await page.mouse.move(SIZE.width - 1, 0)
  await expect(page.getByText('Saving', { exact: true })).toBeHidden()
  const png = await page.screenshot({ animations: 'disabled', style: '.notices { display: none }' })
  const webp = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]))
    const canvas = document.createElement('canvas')
    Object.assign(canvas, { width: picture.width, height: picture.height })
    canvas.getContext('2d')!.drawImage(picture, 0, 0)
    return canvas.toDataURL('image/webp', 0.85).split(',')[1]!
  }, png.toString('base64'))
  writeFileSync(join(ROOT, 'docs/images', `${name}.webp`), webp, 'base64')
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** Opens a record through Find anything. */
export async function find(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Find anything' }).fill(name)
  await expect(page.locator('.palette').getByRole('option').first()).toContainText(name)
  await page.keyboard.press('Enter')
}

export async function awaitForecast(page: Page) {
  const forecast = page.getByRole('region', { name: 'Forecast' })
  await expect(forecast).toContainText('%')
  await expect(forecast).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 })
}
