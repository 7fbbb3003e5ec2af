import type { Page } from '@playwright/test'

/** Picks an entry of the menu under the campaign's name. */
export async function choose(page: Page, entry: string) {
  await page.getByRole('button', { name: /campaign menu/ }).click()
  await page.getByRole('menuitem', { name: entry }).click()
}
