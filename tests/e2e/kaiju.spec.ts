import { newCharacter } from '../../src-shared/campaign/character'
import { readMapLine } from '../../src-shared/encounter/map/read-line'
import { newSheet } from '../../src-shared/rules/sheet'
import { newVitals } from '../../src-shared/rules/vitals'
import { expect, expectAccessible, test } from './support'
import { ANA, blade, stageFight } from './support/cast'

const powers = [{ name: 'Giant Size', cost: 0, text: '' }]
const giant = {
  traits: { ...newSheet().traits, Strength: { score: 35, specialties: [] } },
  weapons: [blade('Claw', 1)],
  armor: { body: 0, head: 0 },
}

test('a backlash, a failed resist, a fight as a giant, a building down, human again, and all of it undone', async ({
  app,
}) => {
  const { page, press, dice, now, log, row, order, shown, undoButton } = await stageFight(app, {
    hero: { ...ANA, nature: 'kaiju', powers, erupted: giant, vitals: newVitals({ primal: 1, celestial: 0 }) },
    foe: newCharacter('maw', { name: 'Maw', powers, ...giant }),
    foes: 1,
    structures: [{ id: 'mill', name: 'Mill', toughness: 35, damage: 'intact', people: 0, zoneId: null }],
  })
  await dice('=15', '=10')
  await expect(now).toContainText('Only epic damage harms Maw')
  const [start, lastGesture] = [await shown(), await undoButton.getAttribute('aria-label')]
  await expect(now.getByRole('button', { name: 'Backlash: 28% to resist' })).toBeVisible()
  await expectAccessible(page)

  await press('b')
  await dice('2 8', '9 1')
  await expect(log).toContainText('Ana erupts!')
  await expect(row('Ana')).toContainText(/Erupted for 2 rounds.*Giant/)

  await press('Enter')
  await dice('4 5')
  await expect(now).toContainText('What is hit instead?')
  await press('1')
  await dice('9 1')
  await expect(order.getByRole('list', { name: 'Structures' })).toContainText('collapsed')

  await press('p')
  await dice('=15', '=10')
  await press('Enter')
  await now.getByRole('button', { name: /^Spend Primal for \+3/ }).click()
  await dice('4 5', '1 9', '6 5')
  await expect(row('Maw')).toContainText('Wounded −1')
  await expect(log).toContainText('The eruption ends: Ana turns human again.')
  await expect(row('Ana')).not.toContainText('Giant')

  await page.getByRole('button', { name: 'End…' }).click()
  await expect(page.getByRole('dialog')).toContainText(/Mill.*collapsed/i)
  await press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  await press(...Array(15).fill('ControlOrMeta+z'))
  await expect.poll(shown).toEqual(start)
  await expect(undoButton).toHaveAccessibleName(lastGesture!)
})

test('a summoned giant brings down an occupied tower, and all of it is undone', async ({ app }) => {
  const blaze = {
    name: 'Blaze',
    cost: 1,
    text: '',
    effect: { type: 'attack', at: 'zone', stun: 36, wound: 36 },
  } as const
  const { map } = readMapLine('Quay - Square', null, () => crypto.randomUUID())
  const tower = {
    id: 'tower',
    name: 'Tower',
    toughness: 35,
    damage: 'intact',
    people: 40,
    zoneId: map!.zones[1]!.id,
  } as const
  const { page, press, dice, now, log, row, order, acting, shown, undoButton } = await stageFight(app, {
    hero: {
      ...ANA,
      nature: 'kaiju',
      manifestation: 'summoned',
      powers: [...powers, blaze],
      erupted: giant,
      eruptedAs: { name: 'Old Smoke', portraitId: null, secret: false },
      vitals: newVitals({ primal: 3, celestial: 0 }),
    },
    foe: newCharacter('maw', { name: 'Maw', powers, ...giant }),
    foes: 1,
    map,
    structures: [tower],
  })
  await dice('=15', '=10')
  await expect(acting).toHaveText('Ana')
  const [start, lastGesture] = [await shown(), await undoButton.getAttribute('aria-label')]

  await press('z')
  await dice('9 1', '=12')
  await expect(log).toContainText('Old Smoke rises!')
  await expect(row('Old Smoke')).toContainText(/Summoned for 3 rounds.*Giant/)
  await expect(row('Ana')).not.toContainText('Giant')

  await press('p')
  await expect(acting).toHaveText('Old Smoke')
  await now
    .getByRole('button', { name: /^Blaze/ })
    .first()
    .click()
  await expect(now).toContainText('Also in its way: Tower (55% to damage)')
  await expectAccessible(page)
  await now.getByRole('button', { name: /^Blaze on Maw/ }).click()
  await dice('1 9', '9 1')
  await expect(log).toContainText('Old Smoke wrecks Tower. That costs 24 casualties in Tower.')
  await expect(order.getByRole('list', { name: 'Structures' })).toContainText('collapsed')
  await expect(row('Ana')).toContainText('Erupted for 2 rounds')

  await press(...Array(7).fill('ControlOrMeta+z'))
  await expect.poll(shown).toEqual(start)
  await expect(undoButton).toHaveAccessibleName(lastGesture!)
})
