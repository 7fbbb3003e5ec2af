import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { newSettings } from '../../src-shared/campaign/records'
import { DEFAULT_RULES } from '../../src-shared/rules/house-rules'
import { newWound } from '../../src-shared/rules/injury'
import { newVitals } from '../../src-shared/rules/vitals'
import { World } from '../shared/party/world'
import { expect, expectAccessible, test, type App } from './support'
import { stageFight } from './support/cast'
import { runnerOf } from './support/runner'
import { openCards } from './support/table'

const odile = newCharacter('odile', { name: 'Odile', role: 'player' })
const medic = newCharacter('medic', {
  name: 'Doctor Quill',
  role: 'player',
  skills: [{ name: 'First Aid', score: 16, specialties: [] }],
})
const ember = newCharacter('ember', {
  name: 'Ember',
  role: 'player',
  nature: 'kaiju',
  vitals: newVitals({ primal: 2 }),
})

const MIDDLE_DIE = { ...newSettings('Test'), rules: { ...DEFAULT_RULES, dice: 'middle' as const } }

const drawerOf = (page: Page) => page.getByRole('dialog', { name: 'Roll outside a fight' })

async function typeDice(page: Page, title: string, ...dice: string[]) {
  await expect(drawerOf(page).getByRole('heading', { name: title })).toBeVisible()
  await runnerOf(page).dice(...dice)
}

test('the clock warns before anyone bleeds to death, and first aid saves them', async ({ app }) => {
  const page = await app.launch({ records: [odile, medic] })
  await openCards(page)
  const card = page.getByRole('region', { name: 'Odile' })
  const clock = page.getByRole('region', { name: 'Campaign clock' })
  await card.getByRole('button', { name: 'Add Special wound' }).click()
  await clock.getByRole('button', { name: '+1 h' }).click()
  await expect(clock.getByRole('alert')).toContainText('Odile bleeds out in 15 min.')
  await expect(clock.getByRole('status')).toHaveText('Day 1, 08:00')
  await expectAccessible(page)

  await clock.getByRole('button', { name: 'Advance anyway' }).click()
  await expect(card.getByLabel('State').locator(':checked')).toHaveText('Dead')
  await expect(card.locator('.callout')).toHaveText('Dead')
  await page.keyboard.press('ControlOrMeta+z')
  await clock.getByRole('button', { name: '+1 h' }).click()
  await clock.getByRole('button', { name: 'Stop in time for one try at first aid' }).click()
  await card.getByRole('button', { name: 'First aid 72%' }).click()
  await typeDice(page, 'Doctor Quill treats Odile', '5 5')
  await expect(card.getByRole('checkbox', { name: 'Bleeding' })).not.toBeChecked()
  await expect(clock.getByRole('status')).toHaveText('Day 1, 08:14')
})

test('with seconds left, the field shows seconds, and the card says that first aid comes too late', async ({
  app,
}) => {
  const vitals = newVitals({ wounds: [{ severity: 'special', bleedsOutIn: 61 }] })
  const page = await app.launch({ records: [{ ...odile, vitals }, medic] })
  await openCards(page)
  const card = page.getByRole('region', { name: 'Odile' })
  await expect(card.getByLabel('Time to bleed out', { exact: true })).toHaveValue('1')
  for (const [label, amount] of [
    ['second', '61'],
    ['minutes', '1'],
  ] as const) {
    await card.getByLabel('Time to bleed out: unit').selectOption({ label })
    await expect(card.getByLabel('Time to bleed out', { exact: true })).toHaveValue(amount)
  }
  await page.getByRole('button', { name: '+1 min' }).click()
  await expect(card.getByLabel('Time to bleed out: unit').locator(':checked')).toHaveText('second')
  await expect(card.getByRole('button', { name: 'First aid too late' })).toBeVisible()
  await expect(card.getByRole('alert')).toContainText('Odile will bleed to death')
})

test('outside a fight: a backlash, a failed resist, steering, and the energy burning out by the clock', async ({
  app,
}) => {
  const page = await app.launch({ records: [ember] })
  await openCards(page)
  const card = page.getByRole('region', { name: 'Ember' })
  await card.getByRole('button', { name: 'Backlash 21% to resist' }).click()
  await typeDice(page, 'Ember tries to hold it back', '6 3')
  await drawerOf(page)
    .getByRole('button', { name: /^Spend Celestial/ })
    .click()
  await typeDice(page, 'Ember tries to steer', '6 5')
  await expect(card).toContainText('Erupted, with 15 min left. The player steers.')
  await expect(card.getByRole('textbox', { name: 'Celestial' })).toHaveValue('0')
  await expectAccessible(page)

  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: '+15 min' }).click()
  await expect(
    page.getByLabel('Notices').getByText('The eruption ends: Ember turns human again.'),
  ).toBeVisible()
  await card.getByRole('button', { name: 'Ember', exact: true }).click()
  await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem').first()).toHaveText(
    'The eruption burnt out Day 1, 08:15',
  )
})

test('L3: ending a fight keeps what is ticked and files a recap, all in one undo', async ({ app }) => {
  const world = new World(odile, medic)
  world.start('Duel', ['odile'], ['medic'])
  world.overrule('Duel', 'f1', { wounds: [newWound('basic')], karma: 2 })
  world.overrule('Duel', 'f2', { wounds: [newWound('basic')] })
  const page = await app.launch({ records: world.records })
  const card = (name: string) => page.getByRole('region', { name })
  await openCards(page)

  await card('Odile')
    .getByRole('button', { name: /^Fighting in/ })
    .click()
  await page.getByRole('button', { name: 'End…' }).click()
  const dialog = page.getByRole('dialog', { name: 'End Duel' })
  await expect(dialog.getByRole('listitem').first()).toContainText('Took: Basic wound. Karma from 0 to 2.')
  await dialog.getByRole('checkbox', { name: 'Doctor Quill' }).uncheck()
  await expectAccessible(page)
  // In one task, so that the GM has left before the fight's log is at hand.
  await dialog.getByRole('button', { name: 'End the fight' }).evaluate((end: HTMLElement) => {
    end.click()
    document.querySelectorAll<HTMLElement>('nav[aria-label="Screens"] button')[3]!.click()
  })
  await expect(page.getByRole('article')).toContainText('The fight broke off in round 1.')
  await openCards(page)
  await expect(card('Odile').getByRole('listitem')).toContainText('Basic wound')
  await expect(card('Doctor Quill').getByRole('listitem')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: 'End…' })).toBeVisible()
  await openCards(page)
  await expect(card('Odile')).toContainText('Fighting in Duel')
  await page.keyboard.press('ControlOrMeta+4')
  await expect(page.getByRole('heading', { name: 'No notes yet' })).toBeVisible()
})

const erupted = { ...ember, vitals: newVitals({ primal: 2, eruption: { steeredBy: 'gm', burnsIn: 300 } }) }

test('talking down costs a Celestial, shows its workings, and is undone a step at a time', async ({
  app,
}) => {
  const page = await app.launch({ records: [erupted, { ...odile, vitals: newVitals({ celestial: 2 }) }] })
  const [card, drawer] = [page.getByRole('region', { name: 'Ember' }), drawerOf(page)]
  const celestial = page.getByRole('region', { name: 'Odile' }).getByRole('textbox', { name: 'Celestial' })
  await openCards(page)
  await page.getByRole('combobox', { name: 'Who talks them down' }).fill('odi')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Talk down 28%' }).click()
  await typeDice(page, 'Odile tries to talk Ember down', '7 3')
  await expect(card).not.toContainText('Erupted')
  await expect(celestial).toHaveValue('1')
  await expect(drawer.getByRole('group', { name: 'Result' })).toContainText('Basic success (+2)')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(drawer).toBeHidden()

  await page.keyboard.press('ControlOrMeta+z')
  await expect(card).toContainText('Erupted')
  await expect(drawer.getByLabel('Dice for Odile')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(drawer).toBeHidden()
  await expect(celestial).toHaveValue('2')
})

test('a roll can be dropped, and Undo brings it back', async ({ app }) => {
  const page = await app.launch({ records: [ember] })
  await openCards(page)
  await page.getByRole('button', { name: 'Erupt', exact: true }).click()
  await page.getByRole('button', { name: 'Drop the roll' }).click()
  await expect(drawerOf(page)).toBeHidden()
  await page.getByRole('button', { name: 'Undo dropping the roll' }).click()
  await expect(drawerOf(page)).toContainText('Ember tries to steer')
})

async function killAndReopen(app: App) {
  await expect(drawerOf(app.page).getByRole('button', { name: /^Keep it/ })).toBeVisible()
  await expect(app.page.getByText('Saved', { exact: true })).toBeVisible()
  const shown = await drawerOf(app.page).innerText()
  await app.kill()
  const page = await app.launch()
  await expect.poll(() => drawerOf(page).innerText()).toBe(shown)
  await openCards(page)
  return page
}

test('T11: first aid that waits on Karma reopens at that step after a kill', async ({ app }) => {
  const patient = { ...odile, vitals: newVitals({ wounds: [{ severity: 'special', bleedsOutIn: 300 }] }) }
  let page = await app.launch({
    records: [MIDDLE_DIE, patient, { ...medic, vitals: newVitals({ karma: 1 }) }],
  })
  const card = () => page.getByRole('region', { name: 'Odile' })
  await openCards(page)
  await card()
    .getByRole('button', { name: /^First aid/ })
    .click()
  await typeDice(page, 'Doctor Quill treats Odile', '1 2 9', '4 6 7')
  await expectAccessible(page)

  page = await killAndReopen(app)
  await expect(card().getByRole('button', { name: 'First aid' })).toBeDisabled()
  await page.keyboard.press('q')
  await expect(card().getByRole('checkbox', { name: 'Bleeding' })).not.toBeChecked()
  await expect(
    page.getByRole('region', { name: 'Doctor Quill' }).getByRole('textbox', { name: 'Karma' }),
  ).toHaveValue('0')
  await expect(page.getByRole('region', { name: 'Campaign clock' }).getByRole('status')).toHaveText(
    'Day 1, 08:01',
  )
})

test('T11: a roll to resist that waits on Karma reopens after a kill, and stands when its drawer is closed', async ({
  app,
}) => {
  let page = await app.launch({ records: [MIDDLE_DIE, { ...ember, vitals: { ...ember.vitals, karma: 1 } }] })
  await openCards(page)
  await page.getByRole('button', { name: /^Backlash/ }).click()
  await typeDice(page, 'Ember tries to hold it back', '1 2 10', '5 5 5')

  page = await killAndReopen(app)
  await page.keyboard.press('Escape')
  await expect(drawerOf(page)).toContainText('Ember tries to steer')
  await expect(page.getByRole('region', { name: 'Ember' })).toContainText('Erupted')
})

test('typing away the last Primal ends an eruption, and leaves nothing to resist', async ({ app }) => {
  const page = await app.launch({ records: [erupted] })
  await openCards(page)
  const primal = page.getByRole('textbox', { name: 'Primal' })
  await primal.fill('0')
  await primal.fill('20')
  await expect(page.getByRole('region', { name: 'Ember' })).toContainText('Erupted, with 1 h 40 min left')
  await primal.fill('0')
  await primal.press('Enter')
  await expect(page.getByLabel('Notices')).toContainText('The eruption ends: Ember turns human again.')
  await expect(page.getByRole('region', { name: 'Ember' })).not.toContainText('Erupted')
  await expect(page.getByRole('button', { name: /^Resist/ })).toBeDisabled()
})

test('the dead have no time left to live', async ({ app }) => {
  const page = await app.launch({ records: [odile] })
  await openCards(page)
  await page.getByLabel('State').selectOption('Dead')
  await page.getByRole('button', { name: 'Add Special wound' }).click()
  await expect(page.getByRole('list', { name: 'Wounds and conditions' })).not.toContainText('to live')
})

test('a roll that is yet to be made follows the sheet, and lapses once it no longer applies', async ({
  app,
}) => {
  const page = await app.launch({ records: [erupted] })
  const drawer = drawerOf(page)
  await openCards(page)
  await page.getByRole('button', { name: /^Come down/ }).click()
  const difficulty = drawer.locator('.dice-entry').last()
  await expect(difficulty).toContainText('12')
  await page.getByRole('button', { name: '+5 min' }).click()
  await expect(difficulty).toContainText('11')
  await page.getByRole('button', { name: '+5 min' }).click()
  await expect(drawer).toContainText('Ember is no longer erupted')
  await drawer.getByRole('button', { name: 'Go on' }).click()
  await expect(drawer.getByRole('button', { name: 'Done' })).toBeVisible()
})

test('a kaiju that runs wild is not the first choice of healer, and the focus stays with the patient', async ({
  app,
}) => {
  const wild = { ...erupted, skills: [{ name: 'First Aid', score: 20, specialties: [] }] }
  const page = await app.launch({ records: [odile, medic, wild] })
  await openCards(page)
  const card = page.getByRole('region', { name: 'Odile' })
  await card.getByRole('button', { name: 'Add Special wound' }).click()
  await card.getByRole('button', { name: /^First aid/ }).press('Enter')
  await typeDice(page, 'Doctor Quill treats Odile', '9 1')
  await page.getByRole('button', { name: 'Done' }).press('Enter')
  await expect(card.locator(':focus')).toBeVisible()
})

test('a typed 0 for Primal counts when a key leaves the screen', async ({ app }) => {
  const page = await app.launch({ records: [erupted] })
  await openCards(page)
  await page.getByRole('textbox', { name: 'Primal' }).fill('0')
  await page.keyboard.press('ControlOrMeta+4')
  await expect
    .poll(() => app.savedRecords().find(({ id }) => id === 'ember'))
    .toMatchObject({ vitals: { primal: 0, eruption: null } })
})

test('a condition with 119 minutes left does not read as 1 hour', async ({ app }) => {
  const conditions = [{ name: 'Drunk', modifier: -1, affects: 'actions' as const, endsIn: 7200 }]
  const page = await app.launch({ records: [{ ...odile, vitals: newVitals({ conditions }) }] })
  await openCards(page)
  const amount = page.getByRole('textbox', { name: 'Time to wear off' })
  await expect(amount).toHaveValue('2')
  await page.getByRole('button', { name: '+1 min' }).click()
  await expect(amount).toHaveValue('119')
  await page.getByLabel('Time to wear off: unit').selectOption({ label: 'hours' })
  await expect(amount).toHaveValue('2')
})

test('a line of history that is left unentered, by a click or a key, is added', async ({ app }) => {
  const page = await app.launch({ records: [odile, medic] })
  await page.getByRole('option', { name: /^Odile/ }).click()
  await page.getByRole('textbox', { name: 'A line of history' }).fill('Lost her hat')
  await page.getByRole('option', { name: /^Doctor/ }).click()
  await page.getByRole('textbox', { name: 'A line of history' }).fill('Found it')
  await openCards(page)
  await expect
    .poll(() => app.savedRecords().filter(({ kind }) => kind === 'history'))
    .toMatchObject([
      { characterId: 'odile', text: 'Lost her hat' },
      { characterId: 'medic', text: 'Found it' },
    ])
})

test('Enter after coming down does not erupt again', async ({ app }) => {
  const page = await app.launch({ records: [erupted] })
  const card = page.getByRole('region', { name: 'Ember' })
  await openCards(page)
  await card.getByRole('button', { name: /^Come down/ }).press('Enter')
  await typeDice(page, 'Ember tries to come down', '10 1')
  await page.getByRole('button', { name: 'Done' }).press('Enter')
  await expect(card.locator(':focus')).toBeVisible()
  await expect(card.getByRole('button', { name: 'Erupt', exact: true })).not.toBeFocused()
})

test('the end of a fight offers the way to someone outside it whom its time would kill', async ({ app }) => {
  const dying = { ...odile, vitals: newVitals({ wounds: [{ ...newWound('special'), bleedsOutIn: 2 }] }) }
  const { page, press } = await stageFight(app, { asks: 'nobody', foes: 1, more: [dying, medic] })
  await press('p', 'p')
  await page.getByRole('button', { name: 'End…' }).click()
  await expect(page.getByRole('dialog')).toContainText('Odile, who was not in this fight, bleeds to death')
  await page.getByRole('button', { name: 'Tend to them first' }).click()
  await page.getByRole('checkbox', { name: 'Move the clock on' }).uncheck()
  await page.getByRole('button', { name: 'First aid 72%' }).click()
  await typeDice(page, 'Doctor Quill treats Odile', '5 5')
  await expect(page.getByRole('checkbox', { name: 'Bleeding' })).not.toBeChecked()
  await expect(
    page.getByRole('region', { name: 'Odile' }).getByLabel('State').locator(':checked'),
  ).toHaveText('Conscious')
  await press('Escape')
  await openCards(page)
  await page.getByRole('button', { name: /^Fighting in/ }).click()
  await page.getByRole('button', { name: 'End…' }).click()
  await expect(page.getByRole('dialog', { name: 'End At the gate' })).not.toContainText('Odile')
})

for (const [dice, state] of [
  ['10 1', 'Conscious'],
  ['1 10', 'Knocked out'],
] as const)
  test(`a permanent kaiju who spends the last Primal to come down, and rolls ${dice}, is left: ${state}`, async ({
    app,
  }) => {
    const spent = {
      ...erupted,
      manifestation: 'permanent',
      vitals: { ...erupted.vitals, primal: 1 },
    } as const
    const page = await app.launch({ records: [spent] })
    const card = page.getByRole('region', { name: 'Ember' })
    await openCards(page)
    await card.getByRole('button', { name: /^Come down/ }).click()
    await drawerOf(page)
      .getByRole('button', { name: /^Spend Primal/ })
      .click()
    await typeDice(page, 'Ember tries to come down', dice)
    await expect(card).not.toContainText('Erupted')
    await expect(card.getByLabel('State').locator(':checked')).toHaveText(state)
    await expect(drawerOf(page).getByText('falls unconscious')).toHaveCount(state === 'Conscious' ? 0 : 1)
    await runnerOf(page).press('ControlOrMeta+z', 'ControlOrMeta+z')
    await expect(card).toContainText('Erupted, with 5 min left')
  })

test('someone who is made human while erupted can still come down, and is told what two tokens would do', async ({
  app,
}) => {
  const page = await app.launch({
    records: [MIDDLE_DIE, { ...erupted, nature: 'human', vitals: { ...erupted.vitals, karma: 2 } }],
  })
  const drawer = drawerOf(page)
  await openCards(page)
  await page.getByRole('button', { name: /^Come down/ }).click()
  await typeDice(page, 'Ember tries to come down', '2 4 6', '3 5 9')
  await expect(drawer.getByText('If Ember does both: Ember succeeds.')).toBeVisible()
})

test('the clock leaves time for each patient, and a second healer’s try takes none', async ({ app }) => {
  const vitals = newVitals({ wounds: [{ severity: 'special', bleedsOutIn: 300 }] })
  const bram = { ...odile, id: 'bram', name: 'Bram', vitals }
  const page = await app.launch({ records: [{ ...odile, vitals }, bram, medic] })
  await openCards(page)
  const card = page.getByRole('region', { name: 'Odile' })
  const clock = page.getByRole('region', { name: 'Campaign clock' })
  await clock.getByRole('button', { name: '+1 h' }).click()
  await clock.getByRole('button', { name: 'Stop in time for one try at first aid each' }).click()
  await expect(clock).toContainText('Bram bleeds out in 2 min 1 s.')

  const [aid, timed] = [
    card.getByRole('button', { name: 'First aid 72%' }),
    card.getByLabel('Move the clock on'),
  ]
  await timed.uncheck()
  await aid.click()
  await typeDice(page, 'Doctor Quill treats Odile', '1 9')
  await expect(timed).toBeChecked()
  await expect(clock).toContainText('Bram bleeds out in 2 min 1 s.')
})

test('a card warns of who would be left no time', async ({ app }) => {
  const bleeding = (bleedsOutIn: number) => newVitals({ wounds: [{ severity: 'special', bleedsOutIn }] })
  const bram = { ...odile, id: 'bram', name: 'Bram', vitals: bleeding(91) }
  const page = await app.launch({ records: [{ ...odile, vitals: bleeding(121) }, bram, medic] })
  await openCards(page)
  const card = (name: string) => page.getByRole('region', { name })
  await expect(card('Odile').getByRole('alert')).toHaveText('After this, one healer has no time for Bram.')
  await expect(card('Bram').getByRole('alert')).toBeHidden()

  await page.getByRole('button', { name: '+1 min' }).click()
  await expect(card('Bram').getByRole('alert')).toHaveText(
    'Bram will bleed to death before it is done. After this, one healer has no time for Odile.',
  )
})
