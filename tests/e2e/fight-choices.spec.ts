import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import { newSettings } from '@shared/campaign/records'
import { newWound } from '../../src-shared/rules/injury'
import { newWeapon } from '../../src-shared/rules/sheet'
import { expect, expectAccessible, test } from './support'
import { ANA, blade, GUARD, stageFight } from './support/cast'
import { runnerOf } from './support/runner'

test('a double click opens a panel and leaves the target alone, and Escape closes it from outside', async ({
  app,
}) => {
  const { page, press, dice, now, row } = await stageFight(app)
  await dice('=1', '=19', '=2')
  await row('Guard 2').dblclick()
  const panel = page.getByRole('dialog', { name: 'Guard 2' })
  await expect(panel).toBeFocused()
  await expect(now.locator('.main-action')).toContainText('Attack Ana')
  await row('Guard 2').click()
  await expect(now).toContainText('Target: an ally')
  await press('Escape')
  await expect(panel).toBeHidden()
})

test('Enter leads from one side’s dice to the other’s, where both are asked for', async ({ app }) => {
  const { page, press, dice, log } = await stageFight(app, { dice: 'middle' })
  await dice('=19', '=12', '=11')
  await press('Enter')
  await dice('2 5 9')
  await expect(page.getByLabel('Dice for Guard 1')).toBeFocused()
  await dice('3 7 8')
  await expect(log).toContainText('Ana misses Guard 1')
})

test('each target keeps its cover from a shooter', async ({ app }) => {
  const hero = { ...ANA, weapons: [newWeapon({ name: 'Bow', ranged: true })] }
  const { press, dice, now } = await stageFight(app, { hero })
  const cover = now.getByRole('textbox', { name: 'Cover' })
  await dice('=19', '=12', '=11')
  await cover.fill('2')
  await press('Escape', 'p', 'p', 'p')
  await dice('=19', '=12', '=11')
  await expect(cover).toHaveValue('2')
  await press('2')
  await expect(cover).toHaveValue('0')
})

test('an attack on a vehicle gives the chance to wreck it', async ({ app }) => {
  const rating = { base: 'fixed', value: 40 } as const
  const hero = { ...ANA, weapons: [newWeapon({ name: 'Cannon', stun: rating, wound: rating })] }
  const { dice, now, lastFigure } = await stageFight(app, {
    hero,
    foe: { ...GUARD, nature: 'vehicle' },
    foes: 1,
  })
  await dice('=19', '=1')
  await expect(now.getByRole('columnheader').last()).toHaveText('Wreck')
  // Every hit wrecks it, and an even attack hits or grazes 55 times in 100.
  await expect(lastFigure(/^Cannon/)).toHaveText('55%')
})

test('a vehicle rams, has a weak point for a head, and is offered no wound', async ({ app }) => {
  const [hero, foe] = [ANA, GUARD].map((each) => ({ ...each, nature: 'vehicle' as const }))
  const { page, press, dice, now } = await stageFight(app, { hero, foe, foes: 1 })
  await dice('=19', '=1')
  await expect(now.getByRole('rowheader', { name: /Unarmed/ })).toContainText('a ram')
  await expect(now.getByRole('rowheader', { name: /^Called/ })).toContainText(['weak point', 'other'])
  await press('o')
  await expect(page.locator('.vitals-adding').getByRole('button')).toHaveText(['Condition'])
})

test('a fighter’s panel completes a weapon’s name', async ({ app }) => {
  const { page, press, dice } = await stageFight(app)
  await dice('=19', '=12', '=11')
  await press('i')
  await page.getByLabel('Give a weapon').fill('spea')
  await press('ArrowDown')
  await press('Enter')
  await expect(page.getByRole('button', { name: 'Take the Spear away' })).toBeVisible()
})

test('a weapon given in a fight attacks with the score that the GM chooses', async ({ app }) => {
  const hero = { ...ANA, skills: [{ name: 'Shooting', score: 15, specialties: [] }] }
  const { page, press, dice, now, log } = await stageFight(app, { hero })
  await dice('=19', '=12', '=11')
  await press('i')
  await page.getByLabel('Give a weapon').fill('Revolver')
  await press('Enter')
  await page.getByLabel('The Revolver attacks with').selectOption({ label: 'Shooting 15' })
  await expect(log).toContainText('the Revolver’s score from Prowess to Shooting')
  await press('Escape')
  await now.getByRole('button', { name: /^Revolver/ }).click()
  await expect(now).toContainText('15 Shooting')
})

test('copies attack together only while another has a shot left', async ({ app }) => {
  const foe = { ...GUARD, weapons: [newWeapon({ name: 'Pistol', ranged: true, shots: 1 })] }
  const { page, press, dice, now, row } = await stageFight(app, { foe })
  await dice('=1', '=19', '=12')
  const together = now.getByRole('button', { name: 'Both attack' })
  await expect(together).toBeVisible()
  await row('Guard 2').dblclick()
  await page.getByLabel('Shots left in the Pistol').fill('0')
  await press('Escape', 'Escape')
  await expect(now.locator('.main-action')).toContainText('Attack Ana')
  await expect(together).toBeHidden()
})

test('a prepared line keeps the focus as it changes sides', async ({ app }) => {
  const page = await app.launch({ records: [ANA, GUARD] })
  await expect(page.locator('.sheet')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+e')
  await page.getByLabel('Add to Foes').fill('2 guards, ana')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Options for Ana' }).click()
  await page.getByLabel('Side', { exact: true }).press('ArrowUp')
  await expect(
    page.getByRole('region', { name: /^Side 1/ }).getByLabel('Side', { exact: true }),
  ).toBeFocused()
  await expect(page.getByRole('region', { name: /^Side 2/ })).toContainText('2 fighters')
})

test('a condition of the target opens its rule', async ({ app }) => {
  const vitals = { ...GUARD.vitals, wounds: [{ severity: 'special' as const, bleedsOutIn: 600 }] }
  const { page, dice, now } = await stageFight(app, { foe: { ...GUARD, vitals }, foes: 1 })
  await dice('=19', '=1')
  await expectAccessible(page)
  await now.getByRole('button', { name: /^Bleeding/ }).click()
  await expect(
    page.getByRole('complementary', { name: 'Side pane' }).getByRole('heading', { name: /first aid/i }),
  ).toBeVisible()
})

for (const key of ['Enter', 'Space'])
  test(`a menu opened with ${key} has the focus on its first entry`, async ({ app }) => {
    const { page, dice, press } = await stageFight(app, { foes: 1 })
    await dice('=19', '=1')
    for (const name of ['Time', 'More for Guard']) {
      await page.getByRole('button', { name, exact: true }).focus()
      await press(key)
      await expect(page.getByRole('menuitem').first()).toBeFocused()
      await press('Enter')
      await expect(page.getByRole('menu')).toBeHidden()
      await press('Escape')
    }
  })

test('D goes to the declarations, and an added action takes the focus', async ({ app }) => {
  const { page, press, now } = await stageFight(app, { order: 'tactical' })
  const actions = now.getByRole('group', { name: 'Ana' }).getByRole('combobox', { name: 'Action' })
  await press('d')
  await expect(actions).toBeFocused()
  await press('Tab', 'Tab', 'Tab', 'Enter')
  await expect(page.getByRole('menuitem', { name: /^Add an action/ })).toBeFocused()
  await press('Enter')
  await expect(actions.nth(1)).toBeFocused()
})

test('a gang cannot declare against its own, and has odds only while they hold for all', async ({ app }) => {
  const { page, press, now, row } = await stageFight(app, { order: 'tactical' })
  const gang = now.getByRole('group', { name: '2 × Guard' })
  await expect(gang.getByRole('combobox', { name: 'Target' }).getByRole('option')).toHaveText(['Ana'])
  await expect(gang).toContainText('% hit')
  await row('Guard 2').getByRole('button').first().click()
  await page.getByLabel('Core Dice', { exact: true }).first().fill('1')
  await press('Escape')
  await expect(gang).toContainText(/Odds\s*differ/)
})

test('a style chosen by its key comes into view in a small window', async ({ app }) => {
  const { page, dice, press, now } = await stageFight(app, { order: 'phased', foes: 1 })
  await page.setViewportSize({ width: 683, height: 384 })
  await dice('=19', '=1')
  const style = now.getByRole('row', { name: /^Defensive/ })
  await expect(style).not.toBeInViewport()
  await press('g')
  await expect(style).toBeInViewport({ ratio: 0.9 })
})

test('whoever interrupts is aimed at the foe whom they interrupt', async ({ app }) => {
  const { press, dice, now } = await stageFight(app)
  await dice('=15', '=5', '=10')
  await expect(now.getByRole('button', { name: 'Attack Guard 1' })).toBeVisible()
  await press('h', 'c')
  await expect(now).toContainText('Guard 2 is about to grapple Ana')
  await press('1')
  await expect(now.getByRole('button', { name: 'Attack Guard 2' })).toBeVisible()
})

test('a holder who has marked their target unaware keeps that target', async ({ app }) => {
  const { press, dice, now } = await stageFight(app)
  await dice('=15', '=5', '=10')
  await press('u', 'h', 'c', '1')
  await expect(now.getByRole('button', { name: 'Attack Guard 1' })).toBeVisible()
  await expect(now.getByLabel('Unaware')).toBeChecked()
})

test('inside a grapple the range is fixed, and a counterattack’s hold has its own chance', async ({
  app,
}) => {
  const pistol = { ...blade('Pistol', 1), ranged: true }
  const { press, dice, now } = await stageFight(app, { hero: { ...ANA, weapons: [pistol] }, foes: 1 })
  await dice('9 1', '1 9')
  const range = now.getByLabel('Range', { exact: true })
  await range.selectOption({ label: 'Extreme range' })
  await now.getByRole('button', { name: /^Grapple/ }).click()
  await dice('10 1')
  await now.getByRole('row', { name: /^Pistol/ }).click()
  await expect(range).toBeDisabled()
  await expect(range.locator(':checked')).toHaveText('Short range')
  await now.getByRole('row', { name: /^Unarmed/ }).click()
  await press('Enter')
  await dice('1 10')
  await now.getByRole('row', { name: /^Wrestling/ }).click()
  await expect(now.getByRole('button', { name: 'Take a hold (45%)' })).toBeVisible()
})

test('first aid that was begun in the fight is finished after it, in the time that is left', async ({
  app,
}) => {
  const hero = { ...ANA, vitals: { ...ANA.vitals, wounds: [{ ...newWound('special'), bleedsOutIn: 70 }] } }
  const { page, press, now } = await stageFight(app, { hero, foes: 1 })
  for (const total of [15, 5]) {
    await page.locator('[data-first-dice]').fill(`=${total}`)
    await press('Enter')
  }
  const choose = async (key: string, name: RegExp) => {
    await press(key)
    await page.getByRole('menuitem', { name }).click()
    await expect(page.getByRole('menu')).toBeHidden()
  }
  await choose('m', /^First aid/)
  await choose('l', /^Let 15 s/)
  await choose('m', /^Surrender/)
  await expect(now).toContainText('dies in 55 s')
  await now.getByRole('button', { name: /^Ana finishes/ }).click()
  await expect(page.locator('[data-first-dice]')).toBeVisible()
})

test('a gang attacks in the order of its turns', async ({ app }) => {
  const { press, dice, log } = await stageFight(app, { foes: 3 })
  await dice('=1', '=5', '=10', '=15')
  await press('x')
  await dice('6 4', '6 4', '6 4')
  await expect(log).toContainText(/Guard 3 misses.*Guard 2 misses.*Guard 1 misses/)
})

test('a tactical blow wrecks a vehicle, and whoever is left without a foe has one button', async ({
  app,
}) => {
  const hero = { ...ANA, nature: 'vehicle' as const }
  const { press, dice, now, log } = await stageFight(app, { order: 'tactical', hero })
  await press('Enter')
  await dice('1 1 1 1', '6 6 6', '5 5 5')
  await press('Enter')
  await expect(log).toContainText('Guard 1 wrecks Ana.')
  await press('n')
  await expect(now.locator('.main-actions').getByRole('button')).toHaveText([/^Cancel the action/])
  await press('p')
  await expect(log).toContainText('Guard 2 cancels the action.')
})

test('the arrows step through the targets, and a control keeps the focus from turn to turn', async ({
  app,
}) => {
  const { press, dice, now, acting } = await stageFight(app, { foes: 3 })
  await dice('=15', '=14', '=13', '=12')
  for (const [key, target] of [
    ['ArrowDown', 2],
    ['ArrowUp', 1],
    ['ArrowUp', 3],
  ] as const) {
    await press(key)
    await expect(now.locator('.main-action')).toContainText(`Attack Guard ${target}`)
  }
  await now.getByRole('button', { name: 'Pass' }).focus()
  await press('Space')
  await expect(acting).toHaveText('Guard 1')
  await expect(now.getByRole('button', { name: 'Pass' })).toBeFocused()
})

test('T8: range, cover, target and style outlast a restart, and an undo after one', async ({ app }) => {
  const pistol = newWeapon({ name: 'Pistol', ranged: true, using: 'Pistols' })
  const hero = { ...ANA, skills: [{ name: 'Pistols', score: 15, specialties: [] }], weapons: [pistol] }
  const staged = await stageFight(app, { hero, foe: { ...GUARD, weapons: [pistol] } })
  let { press, now, acting } = staged
  const range = () => now.getByLabel('Range', { exact: true })
  const hit = () =>
    now
      .getByRole('row', { name: /^Standard/ })
      .getByRole('cell')
      .first()
  async function restart() {
    await expect(app.page.getByText('Saved', { exact: true })).toBeVisible()
    ;({ press, now, acting } = runnerOf(await app.restart()))
    await expect(now).toBeVisible()
  }
  async function expectTheShot() {
    await expect(now.locator('.main-action')).toContainText('Attack Guard 2')
    await expect(now.getByRole('button', { name: /^Called: head/, pressed: true })).toBeVisible()
    await expect(hit()).toHaveText('28%')
  }

  await staged.dice('=19', '=11', '=12')
  await press('2', 's')
  await range().selectOption({ label: 'Long range' })
  await now.getByRole('textbox', { name: 'Cover' }).fill('2')
  await press('Escape')
  await expectTheShot()
  await restart()
  await expectTheShot()

  await press('p')
  await expect(acting).toHaveText('Guard 2')
  await expect(range().locator(':checked')).toHaveText('Long range')
  await press('w')
  await restart()
  await app.page.getByRole('button', { name: /^Undo Ana/ }).click()
  await expectTheShot()
})

for (const clickCount of [1, 2])
  test(`T10: two clicks 120 ms apart do one thing, where the second counts as ${clickCount}`, async ({
    app,
  }) => {
    const { page, now, log, dice, acting } = await stageFight(app)
    async function clickTwice(name: RegExp) {
      const { x, y, height } = (await now.getByRole('button', { name }).boundingBox())!
      const window = await page.context().newCDPSession(page)
      // The times are the events' own, so a slow machine does not stretch them.
      const start = Date.now() / 1000
      for (const [after, count] of [
        [0, 1],
        [0.12, clickCount],
      ] as const)
        for (const type of ['mousePressed', 'mouseReleased'] as const)
          await window.send('Input.dispatchMouseEvent', {
            type,
            x: x + 20,
            y: y + height / 2,
            button: 'left',
            clickCount: count,
            timestamp: start + after,
          })
    }

    await page.keyboard.type('=19')
    await clickTwice(/^Use these dice/)
    await expect(now).toContainText('Guard 1 rolls initiative')
    await dice('=12', '=11')
    await page.getByLabel('Whose rolls are typed').selectOption('The app rolls')
    await now.getByLabel('To hit ±').fill('30')
    await clickTwice(/^Attack Guard 1/)
    await expect(log).toContainText(/Ana .* Guard 1/)
    await expect(page.getByRole('button', { name: 'Undo Ana’s attack on Guard 1' })).toBeVisible()
    await expect(acting).not.toHaveText('Ana')
  })

test('the keys work after the display’s controls are closed, in a fight started from a note', async ({
  app,
}) => {
  const roster = [newRosterEntry(ANA, 'party'), newRosterEntry(GUARD, 'foes')]
  const page = await app.launch({
    records: [
      { ...newSettings('Test'), asks: 'nobody' },
      ANA,
      GUARD,
      newEncounter('gate', { name: 'Gate', roster }),
      newNote('plan', { name: 'Plan', body: 'Then [[Gate]].' }),
    ],
  })
  const { press, log, acting } = runnerOf(page)
  await press('ControlOrMeta+4')
  await page.getByText('Plan', { exact: true }).first().click()
  await press('F4')
  const controls = page.getByRole('dialog', { name: 'Player display' })
  await expect(controls).toBeVisible()
  await page.getByRole('button', { name: 'Start Gate' }).click()
  await expect(acting).toBeVisible()
  await controls.getByRole('button', { name: 'Close', exact: true }).click()
  await expect(page.getByRole('application').getByRole('group', { name: 'Gate' })).toBeFocused()
  await press('p')
  await expect(log).toContainText('lets the turn pass')
})

test('the builder refuses a 501st fighter at once, and keeps what was typed', async ({ app }) => {
  const page = await app.launch({ records: [ANA, GUARD] })
  await expect(page.locator('.sheet')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+e')
  const [foes, notices, count] = [
    page.getByLabel('Add to Foes'),
    page.getByLabel('Notices'),
    page.getByLabel('How many of Guard'),
  ]
  for (const typed of ['ana, 7 guards', '500 guards']) {
    await foes.fill(typed)
    await page.keyboard.press('Enter')
  }
  await expect(notices).toContainText('A fight holds at most 500 fighters. That would make 508')
  await expect(foes).toHaveValue('500 guards')
  await count.focus()
  await page.keyboard.type('500')
  await expect(notices).toContainText('That would make 501')
  await page.keyboard.press('Tab')
  await expect(count).toHaveValue('7')
})

test('X4: the builder edits a named NPC’s own secrecy, and only Reveal takes an alias away', async ({
  app,
}) => {
  const marta = newCharacter('marta', { name: 'Marta' })
  const page = await app.launch({
    records: [marta, newEncounter('inn', { name: 'Inn', roster: [newRosterEntry(marta, 'foes')] })],
  })
  const saved = () => app.savedRecords().find(({ id }) => id === 'marta')
  const alias = page.getByRole('textbox', { name: 'Players know them as' })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Inn/ }).click()
  await page.getByRole('button', { name: 'Options for Marta' }).click()
  await alias.fill('The widow')
  await alias.press('Enter')
  await page.getByLabel('Hidden from players').check()
  await alias.fill('')
  await alias.press('Tab')
  await expect(alias).toHaveValue('The widow')
  await expect.poll(saved).toMatchObject({ secret: true, alias: 'The widow' })
  await page.getByRole('button', { name: 'Reveal' }).click()
  await expect.poll(saved).toMatchObject({ secret: false, alias: '' })
})
