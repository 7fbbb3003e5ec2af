import type { Page } from '@playwright/test'

/** Goes to the Table screen, and opens everyone's card without moving the focus. */
export async function openCards(page: Page) {
  await page.keyboard.press('ControlOrMeta+3')
  const all = page.getByRole('button', { name: 'Health', exact: true })
  if ((await all.getAttribute('aria-expanded')) === 'false') await all.dispatchEvent('click')
}
