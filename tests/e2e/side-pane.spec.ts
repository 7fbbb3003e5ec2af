import type { Locator } from '@playwright/test'
import { newNote } from '../../src-shared/campaign/note'
import { expect, expectAccessible, test } from './support'
import { ANA, stageFight } from './support/cast'
import { expectTabbable } from './support/tabbing'

const NOTES = [
  newNote('mill', { name: 'Millrace', body: 'Here [[Ana]] fell in. See [[Weir]].' }),
  newNote('weir', { name: 'Weir', body: 'Slippery.' }),
]

/** Wholly in the window, and with nothing over any of its corners. */
async function expectUncovered(part: Locator) {
  await expect(part).toBeInViewport({ ratio: 0.99 })
  const isOnTop = await part.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect()
    return [left + 4, right - 4].every((x) =>
      [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint(x, y))),
    )
  })
  expect(isOnTop).toBe(true)
}

test('a look-up in mid-fight and back takes four inputs, with the odds and the last result in view', async ({
  app,
}) => {
  const { page, press, now, log } = await stageFight(app, {
    asks: 'nobody',

    foes: 6,
    more: NOTES,
  })
  await page.setViewportSize({ width: 1366, height: 768 })
  const pane = page.getByRole('complementary', { name: 'Side pane' })
  const [odds, lastResult] = [
    now.locator('.odds-table').first(),
    log.locator('.log-page:last-child > :last-child'),
  ]
  // An attack could end in a question or a fall, and leave no odds to see.
  await press('p', 'p', 'p', 'p')

  type Input = () => Promise<void>
  const inputs: [Input, Input, Input, Input] = [
    () => press('ControlOrMeta+k'),
    () => page.keyboard.type('millrace'),
    async () => {
      await press('Enter')
      await expect(pane).toContainText('fell in')
      await expectUncovered(odds)
      await expectUncovered(lastResult)
    },
    () => press('Escape'),
  ]
  for (const input of inputs) {
    await input()
    await expect(page.locator('.odds-table').first()).toBeInViewport()
  }
  await expect(pane).toBeHidden()
  await expect(page.getByRole('group', { name: 'At the gate' })).toBeFocused()

  await press('Alt+ArrowLeft')
  await pane.getByRole('button', { name: 'Ana', exact: true }).first().click()
  await expect(pane.getByLabel('Name', { exact: true })).toHaveValue('Ana')
  await expectAccessible(page)

  const before = await log.textContent()
  await pane.getByLabel('Name', { exact: true }).press('Enter')
  await pane.getByLabel('Prowess', { exact: true }).press('Enter')
  await expect(log).toHaveText(before!)
  await pane.focus()
  await press('p')
  await expect(log).not.toHaveText(before!)
  await expect(pane).toBeVisible()

  await pane.getByRole('button', { name: 'Open on the whole screen' }).click()
  await expect(page.locator('main .sheet')).toBeVisible()
  await page.getByRole('button', { name: 'Return to the fight' }).click()
  await expect(now).toBeVisible()
  await expect(page.getByRole('button', { name: 'Return to the fight' })).toBeHidden()
})

test('Back and Forward retrace screens, records and the pane, and pass over what is deleted', async ({
  app,
}) => {
  const page = await app.launch({ records: [ANA, ...NOTES] })
  const pane = page.getByRole('complementary', { name: 'Side pane' })
  const name = page.getByRole('main').getByLabel('Note name')
  const link = (text: string) => page.locator('main .note-link', { hasText: text }).first()
  const mouseButton = (button: number) => page.locator('body').dispatchEvent('mouseup', { button })

  await page.keyboard.press('ControlOrMeta+4')
  await expect(name).toHaveValue('Millrace')
  await link('Ana').click({ modifiers: ['Shift'] })
  await expect(pane.getByLabel('Name', { exact: true })).toHaveValue('Ana')
  await link('Weir').click()
  await expect(name).toHaveValue('Weir')

  await page.keyboard.press('Alt+ArrowLeft')
  await expect(name).toHaveValue('Millrace')
  await mouseButton(3)
  await expect(pane).toBeHidden()
  await page.getByRole('button', { name: 'Go back' }).click()
  await expect(page.locator('main .sheet')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Go back' })).toBeDisabled()
  await page.keyboard.press('Alt+ArrowRight')
  await mouseButton(4)
  await page.getByRole('button', { name: 'Go forward' }).click()
  await expect(name).toHaveValue('Weir')

  await page.getByRole('button', { name: 'More for this note' }).click()
  await page.getByRole('menuitem', { name: /^Delete/ }).click()
  await expect(name).toHaveValue('Millrace')
  await page.keyboard.press('Alt+ArrowLeft')
  await expect(pane).toBeHidden()

  await page.keyboard.press('F1')
  await expect(pane.getByRole('textbox', { name: 'Search the rules' })).toBeFocused()
  await expectTabbable(page, 'The rules')
  await page.keyboard.press('F1')
  await expect(pane).toBeHidden()
})
