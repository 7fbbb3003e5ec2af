import { newCharacter } from '../../src-shared/campaign/character'
import { expect, test } from './support'
import { ANA, GUARD, stageFight } from './support/cast'

const withVitals = (vitals: Partial<typeof ANA.vitals>) => ({ ...ANA, vitals: { ...ANA.vitals, ...vitals } })

test('a waiting roll keeps its dice, and leaves the focus alone, while a fighter is changed', async ({
  app,
}) => {
  const { page, press, dice, row, log, now } = await stageFight(app, {
    foes: 1,
    hero: withVitals({ primal: 3 }),
  })
  await dice('=15', '=10')
  await press('Enter')
  await page.keyboard.type('7 3')
  await now.getByRole('button', { name: /^Spend Primal/ }).click()
  await expect(log).toContainText('Ana spends 1 Primal')
  await row('Guard').getByRole('button').first().dblclick()
  await page.getByRole('dialog', { name: 'Guard' }).getByLabel('Prowess', { exact: true }).selectText()
  await page.keyboard.type('14')
  await expect(log).toContainText('Prowess from 10 to 14')
  await expect(page.getByLabel('Dice for Ana')).toHaveValue('7 3')
})

test('Karma says what each choice does, and the next roll’s dice do not spend it', async ({ app }) => {
  const { page, press, dice, now, log } = await stageFight(app, {
    foes: 1,
    dice: 'middle',
    hero: withVitals({ karma: 1 }),
  })
  await dice('=15', '=12')
  await press('Enter')
  await expect(now).toContainText('Typed dice need all three faces')
  await dice('2 4', '5 5 6')
  await expect(now.getByRole('alert')).toContainText(/^Ana: .*3 dice, not 2/)
  await expect(page.getByLabel('Dice for Ana')).toBeFocused()
  await page.keyboard.type('2 4 9')
  await press('Enter')
  await expect(now.getByRole('button', { name: /^Keep it/ })).toHaveText(/Keep it: Ana misses/)
  await page.keyboard.type('1 5 7')
  await expect(now.getByRole('button', { name: /takes the high die/ })).toHaveText(/Ana lands a Special hit/)
  await expect(log).not.toContainText('Karma')
  await press('q')
  await expect(log).toContainText('Ana spends Karma to take the high die')
})

test('a counterattack that cannot harm a giant says so', async ({ app }) => {
  const traits = { ...GUARD.traits, Strength: { score: 40, specialties: [] } }
  const foe = newCharacter('giant', {
    name: 'Giant',
    traits,
    powers: [{ name: 'Giant Size', cost: 0, text: '' }],
  })
  const { press, dice, now } = await stageFight(app, { foes: 1, foe })
  await dice('=5', '=15')
  await press('Enter')
  await now.getByRole('button', { name: 'Choose the result' }).click()
  await now
    .page()
    .getByRole('menuitem', { name: /^Exceptional failure/ })
    .click()
  await expect(now).toContainText(/Ana can strike back.*Only epic damage harms Giant/)
})

test('the turn and its questions say who is hidden', async ({ app }) => {
  const { page, press, dice, now, row } = await stageFight(app, { foes: 1 })
  await dice('=5', '=15')
  await row('Guard').getByRole('button', { name: 'More for Guard' }).click()
  await page.getByRole('menuitem', { name: /^Hide/ }).click()
  await expect(now).toContainText('Acts now, on 15 · hidden')
  await press('Enter')
  await expect(now).toContainText('Hidden from the players: Guard.')
})

test('keys reach the modifiers, and a holder’s action', async ({ app }) => {
  const { press, dice, now, acting } = await stageFight(app)
  await dice('=15', '=12', '=11')
  await press('h')
  await expect(acting).toHaveText('Guard 1')
  await press('Shift+H')
  await expect(acting).toHaveText('Ana')
  await press('Shift+C')
  await expect(now.getByLabel('To hit ±')).toBeFocused()
})

test('energy that is spent after a total was typed is not lost, and the focus goes to the empty field', async ({
  app,
}) => {
  const { page, press, dice, now, log } = await stageFight(app, {
    foes: 1,
    dice: 'middle',
    hero: withVitals({ primal: 3 }),
  })
  await dice('=15', '=12')
  await press('Enter')
  await dice('=17')
  await now.getByRole('button', { name: /^Spend Primal/ }).press('Enter')
  await expect(page.getByLabel('Dice for Guard')).toBeFocused()
  await dice('=18')
  await expect(now.getByRole('alert')).toHaveText(
    'Ana: The score has gone from 10 to 13. Type the total again.',
  )
  await page.keyboard.type('=20')
  await press('Enter')
  await expect(log).toContainText('Ana hits Guard')
})
