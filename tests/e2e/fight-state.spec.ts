import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newSettings } from '../../src-shared/campaign/records'
import { newWound } from '../../src-shared/rules/injury'
import { expect, test } from './support'
import { ANA, GUARD, stageFight } from './support/cast'
import { runnerOf } from './support/runner'

test('U1: undoing a hit and a new round restores the exact state, and redo brings the same dice', async ({
  app,
}) => {
  const { page, press, dice, row, shown, undoButton } = await stageFight(app, { foes: 1 })
  await dice('=15', '=10')
  await page.getByLabel('Whose rolls are typed').selectOption('The app rolls')
  await page.getByRole('region', { name: 'Now' }).getByLabel('To hit ±').fill('30')
  await page.getByRole('region', { name: 'Now' }).getByLabel('Damage ±').fill('-2')
  await press('Escape')
  const fight = () => app.savedRecords().find((record) => record.kind === 'encounter')!.fight
  await expect.poll(() => fight()?.asks).toBe('nobody')
  const [before, stored] = [await shown(), fight()]

  await press('Shift+Enter')
  await dice('5 5', '3 7', '3 7')
  await expect(row('Guard')).toContainText(/Stunned.*Wounded −3.*Bleeding 14:57/)
  const after = await shown()
  await expect(undoButton).toHaveAccessibleName('Undo the roll')
  await expect.poll(() => fight()?.round).toBe(2)

  await press(...Array(4).fill('ControlOrMeta+z'))
  await expect(row('Guard')).not.toContainText('Wounded')
  expect((await shown())[1]).toEqual(before[1])
  await expect.poll(fight).toEqual(stored)
  await press(...Array(4).fill('ControlOrMeta+Shift+z'))
  await expect.poll(shown).toEqual(after)
})

test('U2, L1, L2: a wounded copy is his own, comes back after removal, and can take the library’s update', async ({
  app,
}) => {
  const { page, press, dice, row, shown, now } = await stageFight(app)
  await dice('=15', '=12', '=11')
  await press('2', 'o')
  await page
    .getByRole('dialog', { name: 'Guard 2' })
    .getByRole('button', { name: /Special/ })
    .click()
  await page.getByLabel('Give a weapon').fill('Spear')
  await press('Enter')
  await expect(page.getByRole('button', { name: 'Take the Spear away' })).toBeVisible()
  await press('Escape')
  await expect(row('Guard 2')).toContainText('Wounded −3')
  await expect(row('Guard 1')).not.toContainText('Wounded')

  const before = await shown()
  await row('Guard 2').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Remove from the fight' }).click()
  await expect(row('Guard')).toBeVisible()
  await press('ControlOrMeta+z')
  await expect.poll(shown).toEqual(before)

  await row('Guard 1').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Open the library sheet' }).click()
  await expect(page.getByLabel('Rename Spear')).toBeHidden()
  await page.getByLabel('Prowess', { exact: true }).fill('14')
  await press('Tab', 'Escape')
  await now.getByRole('button', { name: 'Update' }).click()
  await expect(now).toContainText(/11 Prowess\s14, Wound/)
  await press('1')
  await expect(now).toContainText('14 Prowess')
  await expect(row('Guard 2')).toContainText('Wounded −3')
})

test('T2: newcomers leave the turn where it is, and the screen says when each acts', async ({ app }) => {
  const { page, press, dice, row, acting } = await stageFight(app, { foes: 1 })
  await dice('=14', '=9')
  await press('j')
  await page.getByLabel('Who joins').fill('2 guards')
  await press('Enter')
  await dice('=19', '=5')
  await expect(acting).toHaveText('Ana')
  await expect(row('Guard 2')).toContainText('next round')
  await expect(row('Guard 3')).toContainText('acts on 5')
})

test('S1, L5: two fights wait where they were, one at a pending roll of round 3, through a kill', async ({
  app,
}) => {
  const roster = [newRosterEntry(ANA, 'party'), newRosterEntry(GUARD, 'foes')]
  const { page, press, dice, now } = await stageFight(app, {
    foes: 1,
    more: [newEncounter('yard', { name: 'In the yard', roster })],
  })
  for (let round = 1; round < 3; round++) {
    await dice('=15', '=10')
    await press('p', 'p')
  }
  await dice('=15', '=10')
  await press('Enter')
  await dice('9 1')
  await expect(now).toContainText('Does Ana’s hit stun Guard?')

  await page.getByRole('button', { name: 'All encounters' }).click()
  await page.getByRole('button', { name: /^In the yard/ }).click()
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await dice('=4')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await app.kill()

  const again = await app.launch()
  const resumed = runnerOf(again)
  await again.keyboard.press('ControlOrMeta+2')
  const resume = async (name: RegExp) => {
    const back = again.getByRole('button', { name: 'All encounters' })
    await expect(back.or(again.getByLabel('Search encounters'))).toBeVisible()
    if (await back.isVisible()) await back.click()
    await again.getByRole('button', { name }).click()
  }
  await resume(/^In the yard/)
  await expect(resumed.now).toContainText('Guard rolls initiative')
  await resume(/^At the gate/)
  await expect(resumed.now).toContainText('Does Ana’s hit stun Guard?')
  await expect(again.locator('.runner-round')).toHaveText('Round 3')
})

test('what the rules forbid is refused in place with the reason, and the GM can overrule it', async ({
  app,
}) => {
  const { page, press, dice, now, log } = await stageFight(app, { foes: 1 })
  await dice('=15', '=10')
  await press('Enter')
  await dice('6 5', '1 9', '5 5')
  await press('l')
  await page.getByRole('menuitem', { name: 'Let 15 min pass' }).click()
  await expect(now.getByRole('alert')).toContainText('Guard bleeds out in 15 min.')
  await now.getByRole('button', { name: 'Do it anyway' }).click()
  await expect(log).toContainText('Guard bleeds to death.')
})

test('the word that something was undone goes with the next gesture', async ({ app }) => {
  const { page, press, dice, acting } = await stageFight(app, { foes: 1 })
  await dice('=15', '=10')
  await press('p', 'ControlOrMeta+z')
  await expect(page.getByLabel('Notices')).toContainText('Undone')
  await press('p')
  await expect(acting).toHaveText('Guard')
  expect(await page.getByLabel('Notices').innerText()).toBe('')
})

test('an encounter opened with Find anything starts from the keyboard', async ({ app }) => {
  const page = await app.launch({ sample: true })
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('Gunfight at')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Start the fight' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(runnerOf(page).acting).toBeVisible()
})

test('after a fight, first aid is offered by whoever is best at it now, wounds counted', async ({ app }) => {
  const hurt = { ...ANA, vitals: { ...ANA.vitals, wounds: [newWound('special')] } }
  const bo = { ...ANA, id: 'bo', name: 'Bo' }
  const roster = [newRosterEntry(hurt, 'party'), newRosterEntry(bo, 'party')]
  const page = await app.launch({
    records: [newSettings('Test'), hurt, bo, newEncounter('e', { name: 'Alone', roster })],
  })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Alone/ }).click()
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await expect(page.getByLabel('Who gives first aid').locator('option:checked')).toHaveText(/^Bo,/)
})

test('a condition added and named in a fight is one ruling, and Undo takes back the name, then the rest', async ({
  app,
}) => {
  const { page, press, dice, row, shown } = await stageFight(app, { foes: 1 })
  await dice('=15', '=10')
  const before = await shown()
  const logLength = () => app.savedRecords().find((record) => record.kind === 'encounter')!.logLength
  const lines = page.getByRole('log').locator('.log-gesture')
  const entries = await lines.count()
  await row('Ana').dblclick()
  await page.getByRole('button', { name: 'Add condition' }).click()
  await page.keyboard.type('Blinded')
  await press('Escape')
  await expect(row('Ana')).toContainText('Blinded')
  await expect(lines).toHaveCount(entries + 1)
  await expect.poll(logLength).toBe(entries + 1)
  await press('ControlOrMeta+z')
  await expect(row('Ana')).toContainText('Condition −1')
  await expect(lines).toHaveCount(entries + 1)
  await press('ControlOrMeta+z')
  await expect.poll(shown).toEqual(before)
})

test('a third side joins a running fight, and a structure that was a slip is taken out', async ({ app }) => {
  const structures = [
    { id: 'well', name: 'Well', toughness: 3, damage: 'intact' as const, people: 0, zoneId: null },
  ]
  const { page, press, row, log } = await stageFight(app, { asks: 'nobody', foes: 1, structures })
  await press('j')
  await page.getByLabel('A new side').fill('The Watch')
  await press('Enter')
  await page.getByRole('combobox', { name: 'Who joins' }).fill('guard')
  await press('Enter')
  await expect(row('Guard 2')).toContainText('The Watch')
  await page.getByRole('button', { name: 'More for Well' }).click()
  await page.getByRole('menuitem', { name: 'Remove from the fight' }).click()
  await expect(log).toContainText('Well is taken out of the fight.')
  await expect(page.getByRole('list', { name: 'Structures' })).toBeHidden()
})

test('a misspelt side is renamed in one gesture, and an empty one removed', async ({ app }) => {
  const { page, press, row } = await stageFight(app, { asks: 'nobody', foes: 1 })
  await press('j')
  await page.getByLabel('A new side').fill('Slip')
  await press('Enter')
  await page.getByRole('button', { name: 'Remove the side Slip' }).click()
  await expect(page.getByLabel('Name of side 3')).toBeHidden()
  await expect(page.getByRole('dialog')).toBeFocused()
  await page.getByLabel('Name of side 2').fill(await page.getByLabel('Name of side 1').inputValue())
  await expect(page.getByText('Another side has this name')).toHaveCount(2)
  await page.getByLabel('Name of side 2').selectText()
  await page.keyboard.type('Pirates')
  await expect(page.getByText('Another side has this name')).toHaveCount(0)
  await press('Escape')
  await expect(row('Guard')).toContainText('Pirates')
  await press('ControlOrMeta+z')
  await expect(row('Guard')).toContainText('Foes')
})

test('Enter twice on a removal in a fighter’s panel strikes no blow', async ({ app }) => {
  const { page, press, log } = await stageFight(app, { asks: 'nobody', foes: 1 })
  const panel = page.getByRole('dialog')
  await press('i')
  await panel.getByRole('button', { name: 'Add condition' }).click()
  await page.keyboard.type('Blinded')
  await panel.getByRole('button', { name: /^Lift / }).press('Enter')
  await expect(panel).toBeFocused()
  await panel.getByRole('button', { name: 'Add Basic wound' }).click()
  await panel.getByRole('button', { name: 'Heal the Basic wound' }).press('ControlOrMeta+z')
  await expect(panel).toBeFocused()
  const before = await log.textContent()
  await press('Enter', 'Escape')
  await expect(panel).toBeHidden()
  expect(await log.textContent()).toBe(before)
})

test('each patient keeps their own healer, and one’s minute stops for the other’s rescue', async ({
  app,
}) => {
  const hurt = (bleedsOutIn: number) => ({ ...ANA.vitals, wounds: [{ ...newWound('special'), bleedsOutIn }] })
  const [ana, bo] = [
    { ...ANA, skills: [{ name: 'First Aid', score: 16, specialties: [] }], vitals: hurt(70) },
    { ...ANA, id: 'bo', name: 'Bo', vitals: hurt(900) },
  ]
  const roster = [newRosterEntry(ana, 'party'), newRosterEntry(bo, 'party'), newRosterEntry(GUARD, 'foes')]
  const settings = { ...newSettings('Test'), asks: 'everyone' } as const
  const page = await app.launch({
    records: [settings, ana, bo, GUARD, newEncounter('e', { name: 'Hurt', roster })],
  })
  const { dice, press, now, log, row } = runnerOf(page)
  const choose = async (key: string, name: RegExp) => {
    await press(key)
    await page.getByRole('menuitem', { name }).click()
    await expect(page.getByRole('menu')).toBeHidden()
  }
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Hurt/ }).click()
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await dice('=15', '=12', '=5')
  await choose('m', /^First aid on Ana/)
  await press('p')
  await expect(row('Bo')).toContainText('next round')
  await choose('l', /^Let 15 s/)
  await choose('m', /^Surrender/)
  await expect(now.getByRole('button', { name: /^Ana finishes for Ana/ })).toBeVisible()
  await expect(now.getByText(/this try/)).toHaveText(/this try 45 s$/)
  await expect(page.getByLabel('Who gives first aid').locator('option:checked')).toHaveText(/^Bo,/)
  await now.getByRole('button', { name: /^First aid for Bo/ }).click()
  await expect(log).toContainText('The clock stops early')
  await dice('9 1')
  await expect(log).toContainText('Ana stops their own bleeding.')
  await expect(now.getByRole('button', { name: /^Bo finishes for Bo/ })).toBeVisible()
  await expect(page.getByLabel('Who gives first aid').locator('option:checked')).toHaveText(/^Bo,/)
})
