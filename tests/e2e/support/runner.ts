import { expect, type Page } from '@playwright/test'

/** The encounter runner as a GM sees it. */
export function runnerOf(page: Page) {
  const order = page.getByRole('region', { name: 'Turn order' })
  const now = page.getByRole('region', { name: 'Now' })
  const undoButton = page.getByRole('button', { name: /^Undo/ })

  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key)
  }

  return {
    order,
    now,
    undoButton,
    press,
    log: page.getByRole('log'),
    acting: order.locator('[aria-current="true"] b'),
    row: (name: string) => order.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) }),
    /** The last figure in a choice's row of odds. */
    lastFigure: (name: RegExp) => now.getByRole('row', { name }).getByRole('cell').last(),
    /** All that the runner shows of the fight's state. */
    shown: async () => [await order.innerText(), await page.getByRole('log').innerText()],

    /** Types each into the dice field that is waiting. */
    async dice(...typed: string[]) {
      for (const text of typed) {
        await expect(page.locator('.dice-entry input:focus')).toHaveValue('')
        await page.keyboard.type(text)
        await press('Enter')
      }
    },

    /** Does the obvious thing until one side is left. */
    async fightItOut() {
      const end = now.getByRole('button', { name: 'End the fight…' })
      for (let turns = 0; turns < 1000 && !(await end.isVisible()); turns++) await press('Enter')
      await expect(end).toBeVisible()
    },
  }
}
