import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newSettings } from '../../src-shared/campaign/records'
import { readMapLine } from '../../src-shared/encounter/map/read-line'
import { newWeapon } from '../../src-shared/rules/sheet'
import { expect, expectAccessible, test } from './support'
import { ANA, GUARD, stageFight } from './support/cast'
import { runnerOf } from './support/runner'

const SHOOTER = { ...ANA, weapons: [newWeapon({ name: 'Pistol', ranged: true, shots: 1 })] }

test('a neutral side and a crowd are built, caught in a gunfight, and counted at its end', async ({
  app,
}) => {
  const clerk = newCharacter('clerk', { name: 'Clerk' })
  const sides = ['Party', 'Foes', 'Town'].map((name) => ({ id: name, name }))
  const roster = [
    newRosterEntry(SHOOTER, 'Party'),
    newRosterEntry(GUARD, 'Foes'),
    newRosterEntry(clerk, 'Town'),
  ]
  const page = await app.launch({
    records: [
      { ...newSettings('Test'), asks: 'everyone' },
      SHOOTER,
      GUARD,
      clerk,
      newEncounter('quay', { name: 'On the quay', sides, roster }),
    ],
  })
  const { press, dice, now, log, row, order } = runnerOf(page)
  await press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^On the quay/ }).click()
  await page.getByLabel('Allegiance of Town').selectOption({ label: 'Neutral: takes no turns' })
  await page.getByRole('button', { name: 'Add a crowd of bystanders' }).click()
  await page.keyboard.type('Dockers')
  await press('Enter')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Start the fight' }).click()
  await dice('=15', '=10')
  await expect(row('Clerk')).toContainText('neutral')
  await expect(now.getByRole('button', { name: /^Attack Guard/ })).toBeVisible()
  await press('Enter')
  await dice('1 9')
  await expect(now).toContainText('Is anyone hit?')
  await press('Enter')
  await expect(log).toContainText('Ana’s stray shot hits someone in Dockers.')

  await order.getByRole('button', { name: 'More for Dockers' }).click()
  await page.getByRole('menuitem', { name: 'Caught in a blast…' }).click()
  await expect(page.getByLabel('Wound rating of the blast')).toBeFocused()
  await expectAccessible(page)
  await press('Enter')
  await dice('5 5')
  await expect(order.getByRole('list', { name: 'Crowds' })).toContainText('7 casualties of 20')
  await page.getByRole('button', { name: 'End…' }).click()
  await expect(page.getByRole('dialog')).toContainText('Dockers: 7 of 20')
})

test('in the tactical order, moves come first, range and cover count, and an empty gun is reloaded', async ({
  app,
}) => {
  const { map } = readMapLine('Yard - Floor (cover 2)', null, () => crypto.randomUUID())
  const { page, press, dice, now, log } = await stageFight(app, {
    hero: SHOOTER,
    foes: 1,
    order: 'tactical',
    map,
  })
  const action = (name: string) =>
    now.getByRole('group', { name }).getByLabel('Action').first().locator(':checked')
  await expect(action('Guard')).toHaveText('Move')
  await expectAccessible(page)
  await press('Enter')
  await dice('=12', '=10')
  await expect(now).toContainText('Move to Yard.')
  await press('p')
  await expect(now).toContainText('Pistol: 10 (Medium range −1, Cover −1)')
  await press('Enter')
  await expect(log).toContainText('Ana misses Guard.')
  await expect(now).toContainText('Ana is out of Guard’s reach.')
  await press('Enter', 'Enter')
  await expect(action('Ana')).toHaveText('Reload the Pistol')
})
