import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { RecordSet } from '../../src-shared/campaign/record-set'
import { newSettings } from '../../src-shared/campaign/records'
import { apply } from '../../src-shared/encounter/engine'
import { fightFrom } from '../../src-shared/fights/start-fight'
import { DEFAULT_RULES } from '../../src-shared/rules/house-rules'
import { newWound } from '../../src-shared/rules/injury'
import { newVitals } from '../../src-shared/rules/vitals'
import { expect, expectAccessible, test, type App } from './support'
import { stageFight } from './support/cast'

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

async function typeDice(page: Page, title: string, dice: string) {
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await expect(tray.getByRole('heading', { name: title })).toBeVisible()
  await tray.getByLabel('Dice rolled').fill(dice)
  await page.keyboard.press('Enter')
}

test('the clock warns before anyone bleeds to death, and first aid saves them', async ({ app }) => {
  const page = await app.launch({ records: [odile, medic] })
  await page.keyboard.press('ControlOrMeta+3')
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
  await typeDice(page, 'Doctor Quill: first aid for Odile', '5 5')
  await expect(card.getByRole('checkbox', { name: 'Bleeding' })).not.toBeChecked()
  await expect(clock.getByRole('status')).toHaveText('Day 1, 08:14')
})

test('with seconds left, the field shows seconds, and the tray says that first aid comes too late', async ({
  app,
}) => {
  const vitals = newVitals({ wounds: [{ severity: 'special', bleedsOutIn: 61 }] })
  const page = await app.launch({ records: [{ ...odile, vitals }, medic] })
  await page.keyboard.press('ControlOrMeta+3')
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
  await card.getByRole('button', { name: 'First aid 72%' }).click()
  await expect(page.getByRole('dialog', { name: 'Dice tray' })).toContainText('Odile will bleed to death')
})

test('outside a fight: a backlash, a failed resist, steering, and the energy burning out by the clock', async ({
  app,
}) => {
  const page = await app.launch({ records: [ember] })
  await page.keyboard.press('ControlOrMeta+3')
  const card = page.getByRole('region', { name: 'Ember' })
  await card.getByRole('button', { name: 'Backlash 21% to resist' }).click()
  await typeDice(page, 'Ember: resist eruption', '6 3')
  await page.getByLabel('Celestial to spend').fill('1')
  await typeDice(page, 'Ember: steer the eruption', '6 5')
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

test('L3: ending a fight writes back what is ticked and files a recap, all in one undo', async ({ app }) => {
  const roster = [newRosterEntry(odile, 'party'), newRosterEntry(medic, 'foes')]
  const duel = newEncounter('duel', { name: 'Duel', roster })
  const fight = fightFrom(duel, new RecordSet([odile, medic]), 1)
  apply(fight, { type: 'next-round' })
  for (const fighter of fight.fighters) fighter.vitals.wounds.push(newWound('basic'))
  fight.fighters[0]!.vitals.karma = 2
  const page = await app.launch({ records: [odile, medic, { ...duel, fight }] })
  const card = (name: string) => page.getByRole('region', { name })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: 'Award Karma to Odile' }).click()
  await card('Odile').getByRole('button', { name: 'Go to the fight' }).click()
  await page.getByRole('button', { name: 'End…' }).click()
  const dialog = page.getByRole('dialog', { name: 'End Duel' })
  await expect(dialog.getByRole('listitem').first()).toContainText('Took: Basic wound. Karma from 1 to 3.')
  await dialog.getByRole('checkbox', { name: 'Doctor Quill' }).uncheck()
  await expectAccessible(page)
  // In one task, so that the GM has left before the fight's log is at hand.
  await dialog.getByRole('button', { name: 'End the fight' }).evaluate((end: HTMLElement) => {
    end.click()
    document.querySelectorAll<HTMLElement>('nav[aria-label="Screens"] button')[3]!.click()
  })
  await expect(page.getByRole('article')).toContainText('The fight broke off in round 1.')
  await page.keyboard.press('ControlOrMeta+3')
  await expect(card('Odile').getByRole('listitem')).toContainText('Basic wound')
  await expect(card('Doctor Quill').getByRole('listitem')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: 'End…' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+3')
  await expect(card('Odile')).toContainText('In Duel')
  await page.keyboard.press('ControlOrMeta+4')
  await expect(page.getByRole('heading', { name: 'No notes yet' })).toBeVisible()
})

const erupted = { ...ember, vitals: newVitals({ primal: 2, eruption: { steeredBy: 'gm', burnsIn: 300 } }) }

/** Odile, who has a Karma, rolls these against 3 4 5 to talk Ember down. */
async function talkDown(app: App, dice: string) {
  const page = await app.launch({
    records: [erupted, { ...odile, vitals: newVitals({ karma: 1, celestial: 2 }) }],
  })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('combobox', { name: 'Who talks them down' }).fill('odi')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Talk down 28%' }).click()
  await page.getByLabel('Dice style').selectOption({ label: 'Middle die' })
  await page.getByLabel('Opposing dice').fill('3 4 5')
  await typeDice(page, 'Odile: talk Ember down', dice)
  return page
}

test('a success that Karma cannot better stands at once, and costs the talker a Celestial', async ({
  app,
}) => {
  const page = await talkDown(app, '7 8 9')
  await expect(page.getByRole('region', { name: 'Ember' })).not.toContainText('Erupted')
  await expect(
    page.getByRole('region', { name: 'Odile' }).getByRole('textbox', { name: 'Celestial' }),
  ).toHaveValue('1')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('region', { name: 'Ember' })).toContainText('Erupted')
  await expect(
    page.getByRole('region', { name: 'Odile' }).getByRole('textbox', { name: 'Celestial' }),
  ).toHaveValue('2')
})

test('a roll that changes nothing leaves nothing to undo', async ({ app }) => {
  const page = await app.launch({ records: [ember] })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: 'Erupt', exact: true }).click()
  await typeDice(page, 'Ember: steer the eruption', '1 10')
  await expect(page.getByRole('button', { name: 'Done' })).toBeVisible()
  await expect(page.getByRole('button', { name: /^Undo Ember’s eruption/ })).toBeVisible()
})

const LEAVINGS: [string, ((page: Page) => Promise<unknown>) | null][] = [
  ['the tray is closed', (page) => page.keyboard.press('Escape')],
  ['the clock moves', (page) => page.getByRole('button', { name: '+1 h' }).click()],
  ['the app quits', null],
]
for (const [leaving, leave] of LEAVINGS) {
  test(`a roll that waits on Karma stands when ${leaving}`, async ({ app }) => {
    const page = await talkDown(app, '1 2 9')
    await expect(page.getByRole('button', { name: 'Let it stand' })).toBeFocused()
    await page.getByRole('button', { name: /^Odile takes the high die/ }).click()
    await expect(page.getByRole('region', { name: 'Ember' })).toContainText('Erupted')
    if (leave) {
      await leave(page)
      // Before the quit, which would let the roll stand too.
      await expect(page.getByRole('region', { name: 'Ember' })).not.toContainText('Erupted')
    }
    await app.quit()
    expect(app.savedRecords().filter(({ kind }) => kind === 'character')).toMatchObject([
      { vitals: { eruption: null, primal: 2 } },
      { vitals: { karma: 0, celestial: 1 } },
    ])
  })
}

test('typing away the last Primal ends an eruption, and leaves nothing to resist', async ({ app }) => {
  const page = await app.launch({ records: [erupted] })
  await page.keyboard.press('ControlOrMeta+3')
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
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByLabel('State').selectOption('Dead')
  await page.getByRole('button', { name: 'Add Special wound' }).click()
  await expect(page.getByRole('list', { name: 'Wounds and conditions' })).not.toContainText('to live')
})

test('a roll that is yet to be made follows the sheet, and closes once it no longer applies', async ({
  app,
}) => {
  const page = await app.launch({ records: [erupted] })
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: /^Come down/ }).click()
  await expect(tray).toContainText('10 against 12')
  await page.getByRole('button', { name: '+5 min' }).click()
  await expect(tray).toContainText('10 against 11')
  await page.getByRole('button', { name: '+5 min' }).click()
  await expect(tray).toBeHidden()
})

test('undoing the energy that a waiting roll spent takes the roll back', async ({ app }) => {
  const page = await app.launch({ records: [{ ...erupted, vitals: { ...erupted.vitals, karma: 1 } }] })
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: /^Come down/ }).click()
  await tray.getByRole('textbox', { name: /^Primal/ }).fill('1')
  await tray.getByLabel('Dice style').selectOption({ label: 'Middle die' })
  await tray.getByLabel('Opposing dice').fill('3 4 5')
  await typeDice(page, 'Ember: come down', '1 2 9')
  await expect(tray.getByRole('button', { name: 'Let it stand' })).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(tray.getByLabel('Dice rolled')).toBeVisible()
  await expect(tray).toContainText('10 against 12')
  await expect(tray).not.toContainText('Earlier rolls')
})

test('Undo takes back a waiting roll before the backlash that called for it', async ({ app }) => {
  const page = await app.launch({ records: [{ ...ember, vitals: { ...ember.vitals, karma: 1 } }] })
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: /^Backlash/ }).click()
  await tray.getByLabel('Dice style').selectOption({ label: 'Middle die' })
  await tray.getByLabel('Opposing dice').fill('5 5 5')
  await typeDice(page, 'Ember: resist eruption', '1 2 10')
  await tray.getByRole('button', { name: /^Ember takes the high die/ }).click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: /^Undo the roll/ })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: /^Redo/ })).toBeDisabled()
  await expect(tray.getByLabel('Dice rolled')).toBeVisible()
  await expect(tray).toContainText('10 against 13')
  await expect(tray).not.toContainText('Earlier rolls')
  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.press('Escape')
  await expect(tray).toBeHidden()
  await app.quit()
  expect(app.savedRecords().find(({ id }) => id === 'ember')).toMatchObject({
    vitals: { primal: 2, eruption: null },
  })
})

test('a kaiju that runs wild is not the first choice of healer, and the focus stays with the patient', async ({
  app,
}) => {
  const wild = { ...erupted, skills: [{ name: 'First Aid', score: 20, specialties: [] }] }
  const page = await app.launch({ records: [odile, medic, wild] })
  await page.keyboard.press('ControlOrMeta+3')
  const card = page.getByRole('region', { name: 'Odile' })
  await card.getByRole('button', { name: 'Add Special wound' }).click()
  await card.getByRole('button', { name: /^First aid/ }).press('Enter')
  await typeDice(page, 'Doctor Quill: first aid for Odile', '9 1')
  await page.getByRole('button', { name: 'Done' }).press('Enter')
  await expect(card.locator(':focus')).toBeVisible()
})

test('a typed 0 for Primal counts when a key leaves the screen', async ({ app }) => {
  const page = await app.launch({ records: [erupted] })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('textbox', { name: 'Primal' }).fill('0')
  await page.keyboard.press('ControlOrMeta+4')
  await expect
    .poll(() => app.savedRecords().find(({ id }) => id === 'ember'))
    .toMatchObject({ vitals: { primal: 0, eruption: null } })
})

test('a condition with 119 minutes left does not read as 1 hour', async ({ app }) => {
  const conditions = [{ name: 'Drunk', modifier: -1, affects: 'actions' as const, endsIn: 7200 }]
  const page = await app.launch({ records: [{ ...odile, vitals: newVitals({ conditions }) }] })
  await page.keyboard.press('ControlOrMeta+3')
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
  await page.keyboard.press('ControlOrMeta+3')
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
  await page.keyboard.press('ControlOrMeta+3')
  await card.getByRole('button', { name: /^Come down/ }).press('Enter')
  await typeDice(page, 'Ember: come down', '10 1')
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
  await typeDice(page, 'Doctor Quill: first aid for Odile', '5 5')
  await expect(page.getByRole('checkbox', { name: 'Bleeding' })).not.toBeChecked()
  await expect(
    page.getByRole('region', { name: 'Odile' }).getByLabel('State').locator(':checked'),
  ).toHaveText('Conscious')
  await press('Escape')
  await page.getByRole('button', { name: 'Go to the fight' }).click()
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
    await page.keyboard.press('ControlOrMeta+3')
    await card.getByRole('button', { name: /^Come down/ }).click()
    await page
      .getByRole('dialog')
      .getByRole('textbox', { name: /^Primal/ })
      .fill('1')
    await typeDice(page, 'Ember: come down', dice)
    await expect(card).not.toContainText('Erupted')
    await expect(card.getByLabel('State').locator(':checked')).toHaveText(state)
    await expect(page.getByLabel('Notices').getByText('falls unconscious')).toHaveCount(
      state === 'Conscious' ? 0 : 1,
    )
    await page.keyboard.press('ControlOrMeta+z')
    await expect(card).toContainText('Erupted, with 5 min left')
  })

test('someone who is made human while erupted can still come down, and is told what two tokens would do', async ({
  app,
}) => {
  const page = await app.launch({
    records: [{ ...erupted, nature: 'human', vitals: { ...erupted.vitals, karma: 2 } }],
  })
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: /^Come down/ }).click()
  await tray.getByLabel('Dice style').selectOption({ label: 'Middle die' })
  await tray.getByLabel('Opposing dice').fill('3 5 9')
  await typeDice(page, 'Ember: come down', '2 4 6')
  await expect(tray.getByText('With both: Basic success.')).toBeVisible()
})

test('one Undo takes back a Come down with the last Primal and the Karma that went on it', async ({
  app,
}) => {
  const page = await app.launch({
    records: [{ ...erupted, vitals: { ...erupted.vitals, primal: 1, karma: 1 } }],
  })
  const [card, tray] = [
    page.getByRole('region', { name: 'Ember' }),
    page.getByRole('dialog', { name: 'Dice tray' }),
  ]
  await page.keyboard.press('ControlOrMeta+3')
  await card.getByRole('button', { name: /^Come down/ }).click()
  await tray.getByRole('textbox', { name: /^Primal/ }).fill('1')
  await tray.getByLabel('Dice style').selectOption({ label: 'Middle die' })
  await tray.getByLabel('Opposing dice').fill('5 6 9')
  await typeDice(page, 'Ember: come down', '2 3 9')
  await tray.getByRole('button', { name: /^Ember takes the high die/ }).click()
  await tray.getByRole('button', { name: 'Let it stand' }).click()
  await expect(card).not.toContainText('Erupted')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(card).toContainText('Erupted, with 5 min left')
})

test('the clock leaves time for each patient, and a roll is withdrawn when its card changes', async ({
  app,
}) => {
  const vitals = newVitals({ wounds: [{ severity: 'special', bleedsOutIn: 300 }] })
  const bram = { ...odile, id: 'bram', name: 'Bram', vitals }
  const page = await app.launch({ records: [{ ...odile, vitals }, bram, medic] })
  await page.keyboard.press('ControlOrMeta+3')
  const card = page.getByRole('region', { name: 'Odile' })
  const clock = page.getByRole('region', { name: 'Campaign clock' })
  await clock.getByRole('button', { name: '+1 h' }).click()
  await clock.getByRole('button', { name: 'Stop in time for one try at first aid each' }).click()
  await expect(clock).toContainText('Bram bleeds out in 2 min 1 s.')

  const [aid, timed] = [
    card.getByRole('button', { name: 'First aid 72%' }),
    card.getByLabel('Move the clock on'),
  ]
  await aid.click()
  await expect(page.getByRole('dialog', { name: 'Dice tray' })).toBeVisible()
  await timed.uncheck()
  await expect(page.getByRole('dialog', { name: 'Dice tray' })).toBeHidden()
  await aid.click()
  await typeDice(page, 'Doctor Quill: first aid for Odile', '1 9')
  await expect(timed).toBeChecked()
  await expect(clock).toContainText('Bram bleeds out in 2 min 1 s.')
})

test('a card warns of who would be left no time, and dice typed on Roll are the GM’s', async ({ app }) => {
  const bleeding = (bleedsOutIn: number) => newVitals({ wounds: [{ severity: 'special', bleedsOutIn }] })
  const bram = { ...odile, id: 'bram', name: 'Bram', vitals: bleeding(91) }
  const page = await app.launch({ records: [{ ...odile, vitals: bleeding(121) }, bram, medic] })
  await page.keyboard.press('ControlOrMeta+3')
  const card = (name: string) => page.getByRole('region', { name })
  await expect(card('Odile').getByRole('alert')).toHaveText('After this, one healer has no time for Bram.')
  await expect(card('Bram').getByRole('alert')).toBeHidden()

  await card('Bram')
    .getByRole('button', { name: /^First aid/ })
    .click()
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await expect(tray.getByRole('button', { name: 'Roll', exact: true })).toBeFocused()
  await page.keyboard.type('1 10')
  await expect(tray.getByLabel('Dice rolled')).toHaveValue('1 10')
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: '+1 min' }).click()
  await expect(card('Bram').getByRole('alert')).toHaveText(
    'Bram will bleed to death before it is done. After this, one healer has no time for Odile.',
  )
})

test('a first-aid card cannot be changed under a roll that waits on Karma', async ({ app }) => {
  const settings = { ...newSettings('Test'), rules: { ...DEFAULT_RULES, dice: 'middle' as const } }
  const patient = { ...odile, vitals: newVitals({ wounds: [{ severity: 'special', bleedsOutIn: 300 }] }) }
  const page = await app.launch({
    records: [settings, patient, { ...medic, vitals: newVitals({ karma: 1 }) }],
  })
  await page.keyboard.press('ControlOrMeta+3')
  const card = page.getByRole('region', { name: 'Odile' })
  await card.getByRole('button', { name: /^First aid/ }).click()
  await page.getByLabel('Opposing dice').fill('4 6 7')
  await typeDice(page, 'Doctor Quill: first aid for Odile', '1 2 9')
  await expect(page.getByRole('button', { name: 'Let it stand' })).toBeVisible()
  await expect(card.getByLabel('Move the clock on')).toBeDisabled()
  await expect(card.getByRole('combobox', { name: 'Healer' })).toBeDisabled()
  await page.keyboard.press('ControlOrMeta+z')
  await card.getByLabel('Move the clock on').uncheck()
  await expect(page.getByRole('dialog', { name: 'Dice tray' })).toBeHidden()
})
