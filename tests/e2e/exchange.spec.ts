import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { writeJson } from '../../src-shared/exchange/json'
import { expect, expectAccessible, test } from './support'
import { ANA, stageFight } from './support/cast'

const portrait = {
  kind: 'portrait',
  id: 'face',
  dataUrl:
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
} as const

const importDialog = (page: Page) => page.getByRole('dialog', { name: 'Import' })

/** Sends the window what the system would for a drop of one file, or for a paste. */
function handOver(page: Page, content: string, fileName?: string) {
  return page.evaluate(
    ([text, name]) => {
      const data = new DataTransfer()
      const how = { bubbles: true, cancelable: true }
      if (name) data.items.add(new File([text], name))
      else data.setData('text/plain', text)
      document.body.dispatchEvent(
        name
          ? new DragEvent('drop', { ...how, dataTransfer: data })
          : new ClipboardEvent('paste', { ...how, clipboardData: data }),
      )
    },
    [content, fileName] as const,
  )
}

test('I2, I3: an import previews 48 of 50, handles duplicates, and is one undo', async ({ app }) => {
  const page = await app.launch({ records: [] })
  const dialog = importDialog(page)
  const strengths = () =>
    app.savedRecords().flatMap((record) => (record.kind === 'character' ? record.traits.Strength.score : []))
  const table = (strength: number) => {
    const rows = Array.from(
      { length: 50 },
      (_, at) => `Guard ${at + 1},${{ 6: 'high', 30: 13.5 }[at] ?? strength},7`,
    )
    return ['Name,Strength,Riding', ...rows].join('\r\n')
  }

  await handOver(page, table(12), 'guards.csv')
  await expect(dialog.getByRole('alert')).toContainText(
    /Row 8, Strength \(B8\).*“high”.*Row 32, Strength \(B32\)/,
  )
  await expect(dialog).toContainText('The column “Riding” is read as a skill.')
  await expect(dialog.getByRole('rowheader')).toHaveCount(48)
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import 48 characters' }).click()
  await expect.poll(strengths).toEqual(Array(48).fill(12))

  await handOver(page, table(14))
  await expect(dialog).toContainText('48 already in the library')
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await dialog.getByRole('button', { name: 'Replace all' }).click()
  await dialog.getByLabel('What to do with Guard 1', { exact: true }).selectOption({ label: 'Keep both' })
  await dialog.getByRole('button', { name: 'Import 48 characters' }).click()
  await expect.poll(strengths).toEqual([12, ...Array(48).fill(14)])

  const undo = page.getByRole('button', { name: /Undo import 48 characters/ })
  await undo.click()
  await expect.poll(strengths).toEqual(Array(48).fill(12))
  await undo.click()
  await expect.poll(strengths).toEqual([])
})

test('I1, I4: whatever Export saves, Import recognises; a PDF it refuses', async ({ app }) => {
  const names = ['Seán "Knuckles" O\'Día', '=1+1']
  const characters = names.map((name, at) => newCharacter(`c${at}`, { name, portraitId: portrait.id }))
  const page = await app.launch({ records: [...characters, portrait] })
  const dialog = page.getByRole('dialog', { name: 'Export' })
  const openExport = async () => {
    await page.getByRole('button', { name: /Find anything/ }).click()
    await page.keyboard.type('Export')
    await page.keyboard.press('Enter')
  }

  const formats = ['Stat blocks', 'CSV', 'TSV', 'Excel workbook', 'JSON', 'Campaign']
  const files = []
  for (const format of formats) {
    await openExport()
    await dialog.getByRole('radio', { name: new RegExp(`^${format}`) }).check()
    if (format === 'Stat blocks') {
      await expect(dialog).toContainText('Portraits are left out')
      await expectAccessible(page)
    }
    const { bytes } = await app.saved(() => dialog.getByRole('button', { name: 'Save file…' }).click())
    if (format === 'JSON') expect(bytes.toString()).toContain(portrait.dataUrl)
    files.push({ name: `file ${files.length}`, mimeType: '', buffer: bytes })
    await expect(dialog).toBeHidden()
  }

  await handOver(page, '%PDF-1.7', 'sheet.txt')
  await expect(importDialog(page).getByRole('alert')).toContainText('This is a PDF')
  await importDialog(page).getByLabel('Files to import').setInputFiles(files)
  await expect(importDialog(page).getByRole('list', { name: 'Files' }).getByRole('listitem')).toContainText(
    formats.map((format) => `${format}, 2 characters`),
  )
  await expect(importDialog(page).getByRole('rowheader')).toHaveText(formats.flatMap(() => names))
  await importDialog(page).getByRole('button', { name: 'Cancel' }).click()

  await openExport()
  await dialog.getByRole('button', { name: 'Copy' }).click()
  await expect(dialog).toBeHidden()
  await page.keyboard.press('ControlOrMeta+V')
  await expect(importDialog(page).getByRole('rowheader')).toHaveText(names)
})

test('a large workbook goes out and comes back, and the preview names a Windows encoding', async ({
  app,
}) => {
  const characters = Array.from({ length: 1500 }, (_, at) => newCharacter(`c${at}`, { name: `Guard ${at}` }))
  const page = await app.launch({ records: characters })
  await page.getByRole('button', { name: /Find anything/ }).click()
  await page.keyboard.type('Export')
  await page.keyboard.press('Enter')
  await page.getByRole('radio', { name: 'Excel workbook' }).check()
  const { bytes } = await app.saved(() => page.getByRole('button', { name: 'Save file…' }).click())
  await expect(page.getByRole('dialog')).toBeHidden()

  await handOver(page, 'Al', 'al.txt')
  await importDialog(page)
    .getByLabel('Files to import')
    .setInputFiles([
      { name: 'windows.csv', mimeType: '', buffer: Buffer.from('Name,PRO\nZo\xeb d\x92Arc,12', 'latin1') },
      { name: 'guards.xlsx', mimeType: '', buffer: bytes },
    ])
  await expect(importDialog(page)).toContainText('Excel workbook, 1,500 characters')
  await expect(importDialog(page)).toContainText('read as Windows-1252')
  await expect(importDialog(page).getByRole('rowheader').first()).toHaveText('Zoë d’Arc')
})

test('an imported portrait reaches a running fight, and Undo takes it away again', async ({ app }) => {
  const { page, press, row } = await stageFight(app, { asks: 'nobody', foes: 1 })
  await handOver(page, writeJson([{ ...ANA, portraitId: portrait.id }], [portrait]), 'ana.json')
  await importDialog(page).getByRole('button', { name: 'Replace all' }).click()
  await importDialog(page).getByRole('button', { name: 'Import 1 character' }).click()
  await expect(importDialog(page)).toBeHidden()
  await press('ControlOrMeta+2')
  await expect(row('Ana').locator('img')).toHaveJSProperty('naturalWidth', 1)
  await press('ControlOrMeta+z')
  await press('ControlOrMeta+2')
  await expect(row('Ana')).toBeVisible()
  await expect(row('Ana').locator('img')).toBeHidden()
})

test('what was typed outlasts a drop and a paste, and is imported with them', async ({ app }) => {
  const page = await app.launch({ records: [] })
  const dialog = importDialog(page)
  const text = dialog.getByLabel('Stat blocks or cells')
  await handOver(page, 'Ana\nPRO 12')
  await text.fill('Anna\nPRO 12')
  await handOver(page, 'Bo\nPRO 13')
  await expect(text).toHaveValue('Anna\nPRO 12\n\nBo\nPRO 13')
  await handOver(page, 'Name,Prowess\nCy,14', 'cy.csv')
  await expect(dialog.getByRole('button', { name: 'Import 3 characters' })).toBeEnabled()
  await dialog.getByRole('row', { name: /Cy/ }).getByRole('combobox').selectOption({ label: 'Skip' })
  await text.fill('Anna\nPRO 12\n\nBob\nPRO 13')
  await expect(dialog.getByRole('row', { name: /Bob/ })).toBeVisible()
  await expect(dialog.getByRole('button', { name: 'Import 2 characters' })).toBeEnabled()
  await dialog.getByRole('button', { name: 'Leave out this file' }).click()
  await dialog.getByRole('button', { name: 'Import 2 characters' }).click()
  await expect(dialog).toBeHidden()
  await handOver(page, 'Name,Prowess\nCy,14', 'cy.csv')
  await expect(text).toHaveValue('')
  const cy = dialog.getByLabel('What to do with Cy')
  await cy.selectOption({ label: 'Skip' })
  await handOver(page, 'Di\nPRO 11')
  await handOver(page, 'Ed\nPRO 11')
  await expect(dialog.getByRole('rowheader')).toHaveText(['Cy', 'Di', 'Ed'])
  await expect(cy.locator('option:checked')).toHaveText('Skip')
})

test('a row that was to replace someone is not added when a namesake takes its place', async ({ app }) => {
  const page = await app.launch({ records: [newCharacter('al', { name: 'Al' })] })
  const choices = importDialog(page).getByLabel('What to do with Al')
  await handOver(page, 'Al\nPRO 15')
  await choices.selectOption({ label: 'Replace' })
  await handOver(page, 'Name,Prowess\nAl,14', 'al.csv')
  await expect(choices.locator('option:checked')).toHaveText(['Skip', 'Skip'])
})

test('a row that is kept from Replace stays so when the text is read again', async ({ app }) => {
  const page = await app.launch({ records: ['Al', 'Bo'].map((name) => newCharacter(name, { name })) })
  const dialog = importDialog(page)
  await handOver(page, 'Al\nPRO 15\n\nBo\nPRO 3')
  await dialog.getByRole('button', { name: 'Replace all' }).click()
  await dialog.getByLabel('What to do with Bo').selectOption({ label: 'Skip' })
  await handOver(page, 'Cy\nPRO 11')
  await expect(dialog.locator('option:checked')).toHaveText(['Replace', 'Skip', 'Add'])
})

test('the preview shows kit and what players will see, and adds nobody twice unasked', async ({ app }) => {
  const page = await app.launch({ records: [] })
  const dialog = importDialog(page)
  const odo =
    'Odo\nPRO 9\nSkills: Firearms 16\nWeapons: Pistol\nArmor: Mail\nDescription: Tall. Secret: a spy'
  await handOver(page, `${odo}\n\nOdo: PRO 12`)
  await expect(dialog.getByRole('cell', { name: '4/3' })).toBeVisible()
  await expect(dialog.getByRole('definition')).toHaveText([
    /^Pistol 14\/15.*\(Firearms 16\)$/,
    'Firearms 16',
    'Tall.',
  ])
  const choices = dialog.locator('option:checked')
  await expect(choices).toHaveText(['Add', 'Skip'])
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Add all' }).click()
  await expect(choices).toHaveText(['Add', 'Add'])
  await dialog.getByRole('button', { name: 'Skip all' }).click()
  await expect(choices).toHaveText(['Skip', 'Skip'])
})
