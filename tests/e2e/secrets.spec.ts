import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newNote } from '../../src-shared/campaign/note'
import { expect, pdfText, test } from './support'
import { editorOf, writeIn } from './support/editor'
import { ANA, GUARD } from './support/cast'

const HARL = newCharacter('harl', { name: 'Bishop Harl', alias: 'The Mask' })
const crypt = newEncounter('crypt', {
  name: 'Crypt',
  roster: [newRosterEntry(ANA, 'party'), newRosterEntry(GUARD, 'foes'), newRosterEntry(HARL, 'foes')],
})

test('a line of fighters waits while the missing one is made, and a masked NPC stays masked', async ({
  app,
}) => {
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt] })
  await page.keyboard.press('ControlOrMeta+e')
  const picker = page.getByRole('combobox', { name: 'Add to Foes' })
  await picker.fill('harl, 2 archers')
  await expect(page.getByRole('option', { name: /Bishop Harl, 2 × Archer/ })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+g')
  await page.getByRole('dialog').getByRole('button', { name: /^Add/ }).click()
  await expect(picker).toHaveValue('harl, 2 archers')
  await picker.fill('harl')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Side 2: Foes' })).toContainText('“The Mask”')
})

test('open options do not pass to another fighter', async ({ app }) => {
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt] })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Crypt/ }).click()
  await page.getByRole('button', { name: 'Options for Guard' }).click()
  await page.getByRole('button', { name: /^Remove Guard/ }).click()
  await expect(page.getByRole('button', { name: 'Options for Bishop Harl' })).toHaveAttribute(
    'aria-expanded',
    'false',
  )
  await expect(page.getByRole('button', { name: 'Remove Bishop Harl' })).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: 'Options for Guard' })).toHaveAttribute(
    'aria-expanded',
    'false',
  )
})

test('the warning of a real name is in view on a long handout, and in a small print dialog', async ({
  app,
}) => {
  const body = `Wanted: Bishop Harl.${'\n\nAnd so on.'.repeat(60)}`
  const poster = newNote('poster', { name: 'Poster', category: 'handout', body })
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt, poster] })
  await page.setViewportSize({ width: 960, height: 500 })
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByRole('treeitem', { name: 'Poster' }).click()
  await expect(page.getByRole('article')).toContainText('And so on.')
  await expect(page.getByText(/gives a secret name/)).toBeInViewport({ ratio: 0.9 })
  await page.getByRole('button', { name: 'Print note' }).click()
  await expect(page.getByRole('dialog').getByText(/gives a secret name/)).toBeInViewport({ ratio: 0.9 })
})

test('a description that gives a secret name waits for the GM’s word, on the display and in print', async ({
  app,
}) => {
  const valet = { ...GUARD, id: 'valet', name: 'Valet', description: 'Carries the mask for Bishop Harl.' }
  const page = await app.launch({ records: [ANA, GUARD, HARL, valet, crypt] })
  const warning = page.getByText('gives a secret name: “Bishop Harl”')
  await page.getByRole('option', { name: /^Valet/ }).click()
  await page.keyboard.press('F4')
  const panel = page.getByRole('dialog', { name: 'Player display' })
  await panel.getByRole('radio', { name: 'Portrait' }).check()
  await expect(panel.locator('.list-item')).toHaveText([/Valet/, /Ana/, /Bishop/, /Guard/])
  await panel.getByRole('button', { name: 'Valet' }).click()
  await expect(warning).toBeVisible()
  await expect(panel.locator('.tv')).toHaveClass(/blank/)
  await page.keyboard.press('Tab')
  await expect(panel.getByRole('button', { name: 'Show without the name' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(panel.locator('.tv')).toContainText('Carries the mask for The Mask.')
  await expect(panel.getByRole('button', { name: 'Valet' })).toBeFocused()
  await expect(warning).toBeVisible()
  await panel.getByRole('button', { name: 'Ana' }).click()
  await expect(warning).toBeHidden()
  await page.keyboard.press('Escape')
  await page.keyboard.press('ControlOrMeta+p')
  await page.getByRole('radio', { name: 'Player', exact: true }).check()
  await expect(warning).toBeVisible()
  const saved = async () =>
    pdfText((await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())).bytes)
  expect(await saved()).toContain('mask for The Mask.')
  await page.keyboard.press('ControlOrMeta+p')
  await page.getByRole('radio', { name: 'Player', exact: true }).check()
  await page.getByRole('checkbox', { name: /^Print as typed/ }).check()
  expect(await saved()).toContain('mask for Bishop Harl.')
})

test('both a rehearsal and the fight say who was deleted', async ({ app }) => {
  const ambush = {
    ...crypt,
    roster: [...crypt.roster, newRosterEntry({ ...HARL, id: 'gone', name: 'Verger' }, 'foes')],
  }
  const page = await app.launch({ records: [ANA, GUARD, HARL, ambush] })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Crypt/ }).click()
  await page.getByRole('button', { name: /Rehearse/ }).click()
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Verger' })).toContainText(
    'left out',
  )
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await expect(page.getByLabel('Notices')).toContainText('deleted from the library: Verger.')
})

test('a named NPC’s count can be typed through 1, and a duplicate encounter says that it is one', async ({
  app,
}) => {
  const twins = { ...crypt, roster: [newRosterEntry(HARL, 'foes', { count: 2 })] }
  const page = await app.launch({ records: [HARL, twins] })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Crypt/ }).click()
  await page.getByLabel('How many of Bishop Harl').selectText()
  await page.keyboard.type('12')
  await expect(page.getByRole('region', { name: 'Side 2: Foes' })).toContainText('12 fighters')
  await page.getByRole('button', { name: /^More/ }).last().click()
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  await expect(page.getByLabel('Encounter name')).toHaveValue('Crypt (copy)')
})

test('a handout that gives a secret name waits, from the note’s own button and from the Handout choice too', async ({
  app,
}) => {
  const poster = newNote('poster', { name: 'Poster', category: 'handout', body: 'Wanted: a priest.' })
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt, poster] })
  const panel = page.getByRole('dialog', { name: 'Player display' })
  const [screen, anyway] = [panel.locator('.tv'), panel.getByRole('button', { name: 'Show as typed' })]
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByRole('button', { name: 'Show to the players' }).click()
  await expect(screen).toContainText('a priest')
  await panel.getByRole('radio', { name: 'Blank' }).check()
  await writeIn(editorOf(page), 'Wanted: Bishop Harl.')
  await panel.getByRole('radio', { name: 'Handout' }).check()
  await expect(anyway).toBeVisible()
  await expect(screen).toHaveClass(/blank/)

  await panel.getByRole('button', { name: 'Close', exact: true }).click()
  await page.getByRole('button', { name: 'Show to the players' }).click()
  await expect(anyway).toBeVisible()
  await expect(screen).toHaveClass(/blank/)
  await anyway.click()
  await expect(screen).toContainText('Bishop Harl')
})

test('a handout that gained a secret name while the display was closed waits when it opens', async ({
  app,
}) => {
  const poster = newNote('poster', { name: 'Poster', category: 'handout', body: 'Wanted: a priest.' })
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt, poster] })
  const panel = page.getByRole('dialog', { name: 'Player display' })
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByRole('button', { name: 'Show to the players' }).click()
  await expect(panel.locator('.tv')).toContainText('a priest')
  await writeIn(editorOf(page), 'Wanted: Bishop Harl.')
  const player = await app.playerWindow(() => panel.getByRole('button', { name: 'Open display' }).click())
  await expect(panel.getByRole('button', { name: 'Show as typed' })).toBeVisible()
  await expect(player.getByRole('heading')).toHaveText('The screen is blank')
  await expect(page.getByLabel('Known to the players')).not.toBeChecked()
  await panel.getByRole('button', { name: 'Show as typed' }).click()
  await expect(player.getByText('Wanted: Bishop Harl.')).toBeVisible()
  await expect(page.getByLabel('Known to the players')).toBeChecked()

  // Nobody can be asked about what is typed into a handout on show.
  await writeIn(editorOf(page), 'Wanted: Bishop Harl, or Harl.')
  await page.getByLabel('Note name').focus()
  await expect(player.getByText('Wanted: Bishop Harl, or The Mask.')).toBeVisible()
  await panel.getByRole('button', { name: 'Show as typed' }).click()
  await expect(player.getByText('Wanted: Bishop Harl, or Harl.')).toBeVisible()
})

test('what is typed and not added holds the fight back, and Find anything starts and rehearses it', async ({
  app,
}) => {
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt] })
  const find = async (text: string) => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('dialog', { name: 'Find anything' }).getByRole('combobox').fill(text)
    await page.keyboard.press('Enter')
  }
  await find(crypt.name)
  await page.getByRole('button', { name: /^Add buildings/ }).click()
  await page.getByLabel('Structure', { exact: true }).fill('Brige')
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await expect(page.getByLabel('Notices')).toContainText('“Brige” is not added yet.')
  await page.keyboard.press('Enter')
  await page.getByLabel('Name of Brige').fill('Bridge')
  await find('rehearse')
  await expect(page.getByRole('dialog', { name: /^Rehears/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await find('start the fight')
  await expect(page.getByRole('list', { name: 'Structures' })).toContainText('Bridge')
})

test('the player edition of an encounter sheet says who is renamed', async ({ app }) => {
  const nave = newEncounter('nave', { name: 'The nave', roster: [newRosterEntry(HARL, 'foes')] })
  const page = await app.launch({ records: [ANA, GUARD, HARL, crypt, nave] })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^The nave/ }).click()
  await page.keyboard.press('ControlOrMeta+p')
  await page.getByRole('radio', { name: 'Player' }).check()
  await expect(page.getByRole('dialog')).toContainText('Bishop Harl prints as The Mask.')
})

test('printing an encounter tells of copies once, and says who is not ticked', async ({ app }) => {
  const roster = [
    newRosterEntry(ANA, 'party'),
    newRosterEntry(GUARD, 'foes', { count: 6, arrives: 'called' }),
  ]
  const page = await app.launch({ records: [ANA, GUARD, newEncounter('nave', { name: 'The nave', roster })] })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^The nave/ }).click()
  await page.keyboard.press('ControlOrMeta+p')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: 'Player' }).check()
  await expect(dialog.locator('.print-secrets')).toHaveText('Guard (× 6) is still to arrive, and left out.')
  await dialog.getByRole('radio', { name: 'Cards' }).check()
  await expect(dialog).toContainText('Still to arrive, and not ticked: Guard.')
  await dialog.getByRole('checkbox', { name: 'Guard' }).check()
  await expect(dialog).not.toContainText('not ticked')
})
