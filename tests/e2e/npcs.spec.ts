import type { Page } from '@playwright/test'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newNote } from '../../src-shared/campaign/note'
import { expect, expectAccessible, pdfText, test } from './support'
import { ANA, GUARD } from './support/cast'
import { runnerOf } from './support/runner'

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })

test('one line makes an NPC in Quick NPC and in Find anything, and a talker’s story comes first', async ({
  app,
}) => {
  const page = await app.launch({ records: [] })
  await page.keyboard.press('ControlOrMeta+g')
  await field(page, 'Genre').selectOption({ label: 'Modern' })
  await field(page, 'Archetype').fill('4 beekeepers')
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('ordinary person with that skill')
  await expect(page.getByText(/^Beekeeper 1\d/)).toHaveCount(4)
  await expectAccessible(page)
  await field(page, 'Archetype').fill('elite bartender named Odo Fenn')
  await page.keyboard.press('Enter')
  await expect(field(page, 'Name')).toHaveValue('Odo Fenn')
  await expect(page.locator('.sheet-part > h3').first()).toContainText('Description')
  await expect(field(page, 'Karma')).toBeHidden()
  await expectAccessible(page)

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Find anything' }).fill('3 dock workers')
  await expect(page.getByRole('option', { name: /^Make 3 NPCs: Dock Worker/ })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect.poll(() => app.savedRecords().filter(({ kind }) => kind === 'character')).toHaveLength(4)
})

test('an encounter’s add box rolls whom the library lacks, before and during the fight, as one Undo step', async ({
  app,
}) => {
  const roster = [newRosterEntry(ANA, 'party'), newRosterEntry(GUARD, 'foes')]
  const notes = 'The bridge gives way in round 3.\nThe guard runs at the first wound.'
  const page = await app.launch({
    records: [ANA, GUARD, newEncounter('bridge', { name: 'Bridge', roster, notes })],
  })
  const names = () => app.savedRecords().flatMap((record) => (record.kind === 'character' ? record.name : []))
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^Bridge/ }).click()
  await page.getByLabel('Add to Foes').fill('2 battle tank')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Side 2: Foes' })).toContainText('3 fighters')
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await expect(runnerOf(page).order).toContainText('Battle Tank 2')

  await page.keyboard.press('j')
  await field(page, 'Who joins').fill('veteran cop named Ida Voss')
  await page.keyboard.press('Enter')
  await expect(runnerOf(page).order).toContainText('Ida Voss')
  await expect.poll(names).toContain('Ida Voss')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(runnerOf(page).order).not.toContainText('Ida Voss')
  await expect.poll(() => names().toSorted()).toEqual(['Ana', 'Battle Tank', 'Guard'])
})

test('gear links to a note, and prints with the player’s name', async ({ app }) => {
  const page = await app.launch({
    records: [{ ...ANA, role: 'player' }, newNote('bell', { name: 'The Cracked Bell' })],
  })
  await field(page, 'Player').fill('Samira')
  await field(page, 'Add gear').fill('Rope (50 ft, silk), Lantren')
  await page.keyboard.press('Enter')
  await field(page, 'Add gear').fill('crack')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await field(page, 'Edit Lantren').click()
  await field(page, 'Piece of gear').fill('Lantern')
  await page.keyboard.press('Enter')
  await expect(page.locator('.gear-row')).toHaveText(['Rope (50 ft, silk)', 'Lantern', 'The Cracked Bell'])
  await expect(page.getByRole('group', { name: 'Links to' })).toContainText('The Cracked Bell')
  await expectAccessible(page)
  await page.keyboard.press('ControlOrMeta+p')
  const pdf = await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())
  const text = await pdfText(pdf.bytes)
  for (const words of ['Played by Samira', 'Rope (50 ft, silk)', 'The Cracked Bell'])
    expect(text).toContain(words)
})
