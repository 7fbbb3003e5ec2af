import { expect, test } from './support'
import { ANA, stageFight } from './support/cast'

test('conditions that a row has no room for are counted, and still read out', async ({ app }) => {
  const names = ['Blinded', 'Frightened', 'Poisoned', 'Entangled', 'Deafened', 'Burning']
  const conditions = names.map((name) => ({
    name,
    modifier: -1,
    affects: 'everything' as const,
    endsIn: null,
  }))
  const { page, row } = await stageFight(app, {
    asks: 'nobody',
    hero: { ...ANA, vitals: { ...ANA.vitals, conditions } },
    foes: 1,
  })
  const chips = row('Ana').locator('.chip')
  const seen = () =>
    chips.evaluateAll((all) => {
      const line = all.filter(
        (chip) => chip.getBoundingClientRect().top < chip.parentElement!.getBoundingClientRect().bottom,
      )
      const whole = line.filter(({ firstElementChild: text }) => text!.scrollWidth <= text!.clientWidth)
      return [whole.length, /\+\d/.exec(getComputedStyle(line.at(-1)!, '::after').content)?.[0]]
    })
  for (const [width, ...shown] of [
    [1920, 6, undefined],
    [820, 2, '+4'],
    [1366, 3, '+3'],
  ] as const) {
    await page.setViewportSize({ width, height: 768 })
    await expect.poll(seen).toEqual(shown)
  }
  await expect(row('Ana').getByRole('button').first()).toHaveAccessibleName(/Deafened −1 Burning −1/)
})

test('the players’ name for a fighter is readable in a row that also has conditions', async ({ app }) => {
  const conditions = [{ name: 'Blinded', modifier: -1, affects: 'everything' as const, endsIn: null }]
  const hero = { ...ANA, name: 'Captain Vey', vitals: { ...ANA.vitals, conditions } }
  const { page, press, row, acting } = await stageFight(app, { asks: 'nobody', hero, foes: 1 })
  await page.setViewportSize({ width: 1366, height: 768 })
  // The row is fullest when it also shows the odds of being hit.
  if ((await acting.innerText()) !== 'Guard') await press('p')
  await expect(acting).toHaveText('Guard')
  await press('F4')
  await page.getByRole('textbox', { name: /Alias.*Captain Vey/i }).fill('Rider')
  await press('Tab', 'Escape')
  const line = row('Captain Vey').getByText('Seen as Rider')
  await expect(line).toBeVisible()
  const cutOff = await line.evaluate((element) => {
    const range = document.createRange()
    range.setStart(element.firstChild!, 0)
    range.setEnd(element.firstChild!, element.textContent.indexOf('Rider') + 'Rider'.length)
    return range.getBoundingClientRect().right - element.getBoundingClientRect().right
  })
  expect(cutOff).toBeLessThan(0)
})

test('what an attack did stays in view beside the next one at 200% zoom', async ({ app }) => {
  const { page, press, log, now } = await stageFight(app, { asks: 'nobody', order: 'phased', foes: 8 })
  for (const [width, height] of [
    [960, 500],
    [683, 360],
  ] as const) {
    await page.setViewportSize({ width, height })
    await press('p')
    await expect(log.locator('.log-line').last()).toBeInViewport({ ratio: 0.95 })
    await expect(now.locator('.main-action')).toBeInViewport({ ratio: 0.95 })
  }
})

test('a menu that a key opens from out of sight is on the screen, and a long condition stays in its card', async ({
  app,
}) => {
  const conditions = [
    {
      name: 'Blinded by the smoke from the furnace and by the sparks',
      modifier: -1,
      affects: 'everything' as const,
      endsIn: null,
    },
  ]
  const hero = { ...ANA, vitals: { ...ANA.vitals, conditions } }
  const { page, press, now } = await stageFight(app, { asks: 'nobody', order: 'phased', foes: 1, hero })
  await page.setViewportSize({ width: 683, height: 360 })
  const overflow = await now
    .locator('.duelist')
    .evaluateAll((cards) => cards.map((card) => card.scrollWidth - card.clientWidth))
  expect(overflow).toEqual([0, 0])
  await press('m')
  await expect(page.getByRole('menuitem').first()).toBeInViewport({ ratio: 0.95 })
})

test('at 200% zoom the declarations have the whole width, with nothing over them', async ({ app }) => {
  const { page, log, now } = await stageFight(app, { asks: 'nobody', order: 'tactical' })
  await page.setViewportSize({ width: 683, height: 360 })
  await expect(now.getByRole('button', { name: 'All roll' })).toBeInViewport({ ratio: 0.95 })
  const [stage, below] = [(await now.boundingBox())!, (await log.boundingBox())!]
  expect(below.y).toBeGreaterThanOrEqual(stage.y + stage.height)
})

test('at 200% zoom, choosing a target by its key leaves the turn in view', async ({ app }) => {
  const { page, press, dice, now } = await stageFight(app, { foes: 3 })
  await page.setViewportSize({ width: 683, height: 360 })
  await dice('=19', '=12', '=11', '=10')
  await press('3')
  await expect(now.locator('.main-action')).toContainText('Attack Guard 3')
  await expect(now.getByRole('heading', { name: 'Guard 3' })).toBeInViewport({ ratio: 0.95 })
})

test('a name that is cut short shows whole under the pointer, and one that fits has no tooltip', async ({
  app,
}) => {
  const name = 'Anastasia Wilhelmina Featherstonehaugh of the Nine Drowned Bells'
  const { page, row } = await stageFight(app, { asks: 'nobody', hero: { ...ANA, name }, foes: 1 })
  const [long, short] = [row(name).locator('b'), row('Guard').locator('b')]
  await long.hover()
  await expect(page.getByTitle(name, { exact: true })).toHaveText(name)
  await short.hover()
  await expect(long).not.toHaveAttribute('title')
  await expect(short).not.toHaveAttribute('title')
})
