import { newWeapon } from '../../src-shared/rules/sheet'
import { expect, expectAccessible, test } from './support'
import { ANA, GUARD, stageFight } from './support/cast'
import { runnerOf } from './support/runner'

test('a newcomer is in a fight within three clicks, and Enter alone can finish it', async ({ app }) => {
  const page = await app.launch()
  await page.getByRole('button', { name: 'Open the sample campaign' }).click()
  await expect(page.getByLabel('Encounter name')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Start the fight' }).click()
  const { order, fightItOut, press } = runnerOf(page)
  await expect(order.getByRole('listitem')).toHaveCount(10)
  await expectAccessible(page)
  await fightItOut()
  await expectAccessible(page)
  await press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'End the fight' }).click()
  await expect(page.getByRole('region', { name: 'How it ended' })).toContainText('held the field in round')
  await expect(page.getByRole('region', { name: 'How it ended' })).toBeFocused()
  await expectAccessible(page)
})

test('a standard fight by keyboard: odds, a hold, an interrupt, a counterattack and a gang attack', async ({
  app,
}) => {
  const { page, press, dice, acting, now, log, row, fightItOut } = await stageFight(app)
  await page.keyboard.type('11 3')
  await press('Enter')
  await expect(now.getByRole('alert').last()).toHaveText('A d10 shows 1 to 10, never 11.')
  await expectAccessible(page)
  await page.getByLabel('Dice for Ana').fill('')
  await dice('9 1', '=12', '=11')

  await expect(acting).toHaveText('Ana')
  await expect(now.getByRole('row', { name: /^Sword/ }).getByRole('cell')).toHaveText([
    '55%',
    '21%',
    '47%',
    '47%',
    '5%',
  ])
  await press('h', 'Enter')
  await expect(now).toContainText('Guard 1 is about to attack Ana')
  await press('1', '2', 'w', 'Enter')
  await dice('6 5', '1 9', '5 3')
  await expect(log).toContainText('Ana hits Guard 2 with the Dirk.')
  await expect(row('Guard 2')).toContainText('Wounded −1')

  await dice('9 1')
  await expect(now).toContainText('Ana can strike back at Guard 1')
  await expectAccessible(page)
  await press('n', 'p')
  await dice('=5', '=12', '=11')
  await press('x')
  await dice('6 5', '6 5')
  await expect(acting).toHaveText('Ana')

  await press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Choose a weapon')
  await expectAccessible(page)
  await press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await fightItOut()
})

test('a phased fight by keyboard: the timeline previews each style, and a stun delays', async ({ app }) => {
  const { page, press, dice, acting, now, row, fightItOut } = await stageFight(app, { order: 'phased' })
  await dice('=19', '=15', '=3')
  const phase = (count: number) =>
    page
      .getByRole('list', { name: 'Phases of this round' })
      .getByRole('listitem')
      .filter({ has: page.getByText(String(count), { exact: true }) })
  await expect(phase(9)).toContainText('then Ana')
  await press('f')
  await expect(phase(11)).toContainText('then Ana')
  await expectAccessible(page)
  await press('1', 'Enter')
  await dice('5 5', '3 5', '1 9')
  await expect(phase(9)).toContainText('Guard 1')
  await expect(row('Guard 1')).toContainText('Reeling')
  await expect(acting).toHaveText('Ana')

  await press('m')
  await page.keyboard.type('Some')
  await press('Enter')
  await page
    .getByRole('region', { name: 'Now' })
    .getByLabel('What they do')
    .pressSequentially('bars the door')
  await press('Tab', '4', 'Enter')
  await expect(phase(7)).toContainText('Ana')
  await expect(now).toContainText('Acts now, on 9')
  await fightItOut()
})

test('Next is for the draw, and the attack outlasts that and a look elsewhere, for one turn', async ({
  app,
}) => {
  const { page, press, dice, now, lastFigure } = await stageFight(app, { order: 'phased', sheathed: true })
  await dice('=19', '=1', '=1')
  const style = (name: string) => now.getByRole('button', { name, pressed: true })
  const mainAction = now.locator('.main-action')
  await press('2', 's')
  await expect(mainAction).toContainText('Draw the Sword')
  await expect(lastFigure(/^Sword/)).toHaveText('13')

  await press('Enter', 'ControlOrMeta+1')
  await expect(page.locator('.sheet')).toBeVisible()
  await press('ControlOrMeta+2')
  await expect(now).toContainText('Acts now, on 13')
  await expect(mainAction).toContainText('Attack Guard 2')
  await expect(style('Called: head')).toBeVisible()

  await press('p')
  await expect(now).toContainText('Acts now, on 3')
  await expect(style('Standard')).toBeVisible()

  await press('ControlOrMeta+z', 'ControlOrMeta+z')
  await expect(mainAction).toContainText('Draw the Sword')
  await expect(style('Called: head')).toBeVisible()
  await expect(page.getByRole('button', { name: /Guard 2/, pressed: true })).toBeVisible()
  await press('f', 'Enter')
  await expect(now).toContainText('Acts now, on 13')
  await expect(style('Aggressive')).toBeVisible()
})

test('the timeline’s preview goes with the screen', async ({ app }) => {
  const { page, press, dice, now } = await stageFight(app, { order: 'phased' })
  await dice('=19', '=1', '=1')
  const marked = page.locator('.timeline li:has(.preview) .timeline-count')
  await now.getByRole('row', { name: /^Aggressive/ }).hover()
  await expect(marked).toHaveText('11')
  await press('ControlOrMeta+1')
  await expect(page.locator('.sheet')).toBeVisible()
  await page.mouse.move(0, 0)
  await press('ControlOrMeta+2')
  await expect(marked).toHaveText('9')
})

test('a hidden extra declares apart from the rest, and is marked', async ({ app }) => {
  const { page, now } = await stageFight(app, { order: 'tactical', foes: 3 })
  await page.getByRole('button', { name: 'More for Guard 3' }).click()
  await page.getByRole('menuitem', { name: /^Hide/ }).click()
  await expect(now.getByRole('group', { name: 'Guard 3' })).toContainText('hidden')
  await expect(now.getByRole('group', { name: '2 × Guard' })).not.toContainText('hidden')
})

test('Tab leads from one side’s dice to the other’s', async ({ app }) => {
  const { page, press, dice } = await stageFight(app, { dice: 'middle' })
  await dice('=19', '=12', '=11')
  await press('Enter')
  await page.keyboard.type('2 5 9')
  await press('Tab')
  await page.keyboard.type('3 6 7')
  await expect(page.getByLabel('Dice for Ana')).toHaveValue('2 5 9')
  await expect(page.getByLabel('Dice for Guard 1')).toHaveValue('3 6 7')
})

test('a tactical fight by keyboard: extras declare as one, and the default is the last declaration', async ({
  app,
}) => {
  const { page, press, dice, now, log, row, fightItOut } = await stageFight(app, { order: 'tactical' })
  const guards = now.getByRole('group', { name: '2 × Guard' })
  await guards.getByLabel('Adjustment').focus()
  await page.keyboard.type('2')
  await expectAccessible(page)
  await press('Enter')
  await dice('4 4 3 3', '3 3 3', '1 1 1')
  await expect(now).toContainText('14 against an inherent defence of 9')
  await expectAccessible(page)
  await press('Enter')
  await expect(log).toContainText('Ana hits Guard 1, who loses 1 Core Die.')
  await expect(row('Guard 1')).toContainText('2 of 3 dice')

  await press('Enter', 'p', 'g')
  await dice('1 1 1 1')
  await expect(log).toContainText('Ana fails the gut check (morale).')
  await expect(page.getByRole('region', { name: 'Gut check results' })).toContainText(
    'fails: 4 does not beat 10',
  )
  await expect(page.getByRole('button', { name: /Surrender.*Ana/ })).toBeVisible()
  await expectAccessible(page)
  await press('Enter')
  await expect(guards.getByLabel('Adjustment')).toHaveValue('2')
  await fightItOut()
})

test('twelve wounded fighters, the choices and the log fit on a small laptop', async ({ app }) => {
  const { page, order, now, press } = await stageFight(app, { order: 'phased', foes: 11, asks: 'nobody' })
  await page.getByRole('button', { name: 'More for Guard 3' }).click()
  await press('Enter')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Exceptional/ })
    .click()
  await page.getByLabel('Rounds stunned').fill('4')
  await page.getByLabel('Speed boost').fill('2')
  await expectAccessible(page)
  await press('Escape')
  for (const part of [order, now, page.locator('body'), page.locator('html')]) {
    expect(await part.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0)
  }
  await expect(order.getByRole('listitem').nth(11)).toBeInViewport({ ratio: 1 })
})

test('after a menu, Enter and typed dice go where the GM expects', async ({ app }) => {
  const { page, press, dice, now, log } = await stageFight(app, { foes: 1 })
  await dice('=15', '=10')
  await press('m')
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  await press('Escape')
  await expect(page.getByRole('menu')).toBeHidden()
  await press('Enter')
  await now.getByRole('button', { name: 'Choose the result' }).click()
  await page.getByRole('menuitem', { name: 'Basic success for Ana' }).click()
  await expect(page.getByRole('menu')).toBeHidden()
  await page.keyboard.type('+9')
  await expect(page.getByLabel('Dice for Ana')).toHaveValue('+9')
  await press('Enter')
  await expect(log).toContainText('Guard is knocked out.')
})

test('a shooter can open round 1 with a snap shot although the app rolls', async ({ app }) => {
  const hero = { ...ANA, weapons: [newWeapon({ name: 'Pistol', ranged: true })] }
  const { page, press, now, log, undoButton } = await stageFight(app, {
    order: 'phased',
    asks: 'nobody',
    hero,
  })
  await undoButton.click()
  await page.getByRole('button', { name: 'More', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Start, declaring openings' }).click()
  await page.getByLabel('Opens each round with').selectOption({ index: 1 })
  await expect(now.locator('.sum')).toContainText(/Snap shot/i)
  await page.getByLabel('Dice for Ana').fill('10 1')
  await press('Shift+Enter')
  await expect(log).toContainText('Initiative')
  await expect(page.getByLabel(/^Dice for/)).toBeHidden()
})

test('an order too long for the screen follows the turn', async ({ app }) => {
  const { press, acting } = await stageFight(app, { foes: 24, asks: 'nobody' })
  for (let turns = 0; turns < 25; turns++) {
    await expect(acting).toBeInViewport({ ratio: 1 })
    await press('p')
  }
  await expect(acting).toBeInViewport({ ratio: 1 })
})

test('one long name does not crowd the others out of the timeline', async ({ app }) => {
  const hero = { ...ANA, name: 'Dame Wilhelmina Featherstonehaugh-Cholmondeley of the Western Marches' }
  const { page, dice } = await stageFight(app, { order: 'phased', hero, foes: 5 })
  await dice('=19', '=15', '=14', '=13', '=12', '=11')
  const guard = page.getByRole('list', { name: 'Phases of this round' }).getByText('Guard 1')
  expect(await guard.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0)
})

test('Ctrl+Enter starts the encounter just chosen from the list', async ({ app }) => {
  const { page, press, order, undoButton } = await stageFight(app)
  await undoButton.click()
  await page.getByRole('button', { name: /^At the gate/ }).click()
  await press('ControlOrMeta+Enter')
  await expect(order).toBeVisible()
})

test('an idle target’s defence is shown as dice to roll, and Nothing lasts until it is changed', async ({
  app,
}) => {
  const { press, dice, now, log } = await stageFight(app, {
    order: 'tactical',
    asks: 'nobody',
    foes: 1,
    // With 18 to defend, no roll knocks this one out.
    foe: { ...GUARD, traits: { ...GUARD.traits, Strength: { score: 16, specialties: [] } } },
    rules: { idleDefence: 'roll' },
  })
  const guard = now.getByRole('group', { name: 'Guard' })
  await guard.getByLabel('Action').selectOption({ label: 'Nothing' })
  await now.getByRole('button', { name: 'All roll' }).click()
  await expect(now).toContainText('inherent defence of 3d6, yet to be rolled')
  await now.getByRole('button', { name: 'By hand' }).click()
  await dice('6 6 6')
  await expect(log).toContainText('Guard rolls 18 to defend')
  await press('Enter')
  await guard.getByRole('button', { name: 'Declare an action' }).click()
  await expect(guard.getByLabel('Action').locator(':checked')).toHaveText('Club')
  await expect(guard.getByLabel('Action')).toBeFocused()
})

test('the timeline previews the winner of a tie first, and a pointer at rest previews nothing in the next turn', async ({
  app,
}) => {
  const { page, press, now, dice, lastFigure } = await stageFight(app, { order: 'phased' })
  const previewed = page.locator('.timeline li:has(.preview)')
  await dice('=19', '=18', '=9')
  await expect(previewed.locator('.timeline-turn')).toHaveText(['then Ana', 'Guard 2'])
  await now.getByRole('row', { name: /^Called: head/ }).hover()
  await press('p')
  await expect(lastFigure(/^Standard/)).toHaveText('8')
  await expect(lastFigure(/^Called: head/)).not.toHaveText('8')
  await expect(previewed.locator('.timeline-count')).toHaveText('8')
})
