import type { Page } from '@playwright/test'
import { expect, test } from './support'
import { stageFight } from './support/cast'

/** Waits until a turn other than the one on show has been drawn ahead, and answers with the place of the board on show. */
async function drawnAhead(page: Page): Promise<number> {
  await expect(page.locator('.save-state')).toHaveText('Saved')
  await page.evaluate(async () => {
    for (let times = 0; times < 3; times++) await new Promise((resolve) => requestIdleCallback(resolve))
  })
  return page.locator('.board').evaluateAll((all) => all.findIndex((each) => !each.matches('.spare')))
}

for (const order of ['standard', 'phased'] as const) {
  test(`in the ${order} order, a turn that was drawn ahead is the one that would be drawn afresh`, async ({
    app,
  }) => {
    const { page, press, now, order: list } = await stageFight(app, { asks: 'nobody', order, foes: 4 })
    const seen = async () => [await list.innerText(), await now.innerText()]
    const fronts = new Set<number>()
    for (const keys of [['p'], ['w', 'p'], ['s', 'Enter'], ['p'], ['ControlOrMeta+z'], ['Enter'], ['h']]) {
      await drawnAhead(page)
      await press(...keys)
      fronts.add(await drawnAhead(page))
      const swapped = await seen()
      await press('ControlOrMeta+1', 'ControlOrMeta+2')
      await expect.poll(seen).toEqual(swapped)
    }
    expect(fronts).toContain(1)
  })
}

test('keys press only the board on show, whichever of the two that is', async ({ app }) => {
  const { page, press, dice, now, row, log } = await stageFight(app, { foes: 3 })
  await dice('=15', '=14', '=13', '=12')
  await drawnAhead(page)
  await press('p')
  expect(await drawnAhead(page)).toBe(1)
  await press('w', 'ArrowDown')
  await expect(now.getByRole('table').getByRole('button', { name: 'Unarmed' })).toHaveAttribute(
    'aria-pressed',
    'true',
  )
  await expect(row('Guard 2').getByRole('button').first()).toHaveAttribute('aria-pressed', 'true')
  await press('p')
  await expect(log).toContainText('Ana lets the turn pass.Guard 1 lets the turn pass.')
  await expect(now).toContainText(/Acts now.*Guard 2/)
})

test('a control keeps the focus from turn to turn', async ({ app }) => {
  const { page, press, now, acting, dice } = await stageFight(app)
  await dice('=15', '=14', '=13')
  await drawnAhead(page)
  await now.getByRole('button', { name: 'Pass' }).focus()
  await press('Space')
  await expect(acting).toHaveText('Guard 1')
  await expect(now.getByRole('button', { name: 'Pass' })).toBeFocused()
})

test('the order stays scrolled as it was when the boards change places', async ({ app }) => {
  const { page, press, order } = await stageFight(app, { asks: 'nobody', foes: 22 })
  const top = () => order.evaluate(({ scrollTop }) => scrollTop)
  await press('p', 'p', 'p')
  await drawnAhead(page)
  await order.evaluate((list) => list.scrollTo({ top: 50 }))
  const front = await drawnAhead(page)
  await press('p')
  expect(await drawnAhead(page)).toBe(1 - front)
  expect(await top()).toBe(50)
})

test('a pointer at rest previews nothing in the next turn', async ({ app }) => {
  const { page, press, now, dice, lastFigure } = await stageFight(app, { order: 'phased' })
  await dice('=19', '=18', '=17')
  await now.getByRole('row', { name: /^Called: head/ }).hover()
  await drawnAhead(page)
  await press('p')
  expect(await drawnAhead(page)).toBe(1)
  const [chosen, pointedAt] = [
    await lastFigure(/^Standard/).innerText(),
    await lastFigure(/^Called: head/).innerText(),
  ]
  expect(pointedAt).not.toBe(chosen)
  await expect(page.locator('.timeline li:has(.preview) .timeline-count')).toHaveText(chosen)
})

test('a browser with no idle callbacks still draws ahead, and searches', async ({ app }) => {
  const { page, press, dice, acting } = await stageFight(app)
  await dice('=15', '=12', '=11')
  await expect(page.locator('.save-state')).toHaveText('Saved')
  await page.addInitScript(() =>
    Object.assign(window, { requestIdleCallback: undefined, cancelIdleCallback: undefined }),
  )
  await page.reload()
  expect(await page.evaluate(() => typeof requestIdleCallback)).toBe('undefined')
  await expect(page.locator('.board.spare [aria-current="true"] b')).toHaveText('Guard 1')
  await press('p')
  await expect(acting).toHaveText('Guard 1')
  await press('ControlOrMeta+1')
  await page.getByRole('searchbox').fill('gua')
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Guard/])
})
