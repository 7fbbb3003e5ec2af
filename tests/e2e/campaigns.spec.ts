import { readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { expect, expectAccessible, test, type App } from './support'
import { textOf, writeIn } from './support/editor'
import { choose } from './support/campaign-menu'

const ana = newCharacter('ana', { name: 'Ana' })
const bo = newCharacter('bo', { name: 'Bo' })

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const listed = (page: Page, name: string) =>
  page.getByRole('listbox', { name: 'Characters' }).getByRole('option', { name })
const notes = (page: Page) => page.getByRole('textbox', { name: 'GM notes' })
const expectSaved = (page: Page) => expect(page.locator('.save-state')).toHaveText('Saved')
const notesInFile = (app: App, id: string) =>
  app
    .savedRecords()
    .filter((record) => record.kind === 'character')
    .find((record) => record.id === id)?.notes

async function writeNotes(page: Page, name: string, text: string) {
  await listed(page, name).click()
  await writeIn(notes(page), text)
}

test('a campaign is made, renamed, copied, closed and found again', async ({ app }) => {
  const page = await app.launch()
  await expectAccessible(page)
  await button(page, 'New campaign').click()
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('../Dust')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('../Dust – Tarafore GM')

  await choose(page, 'Rename campaign')
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Rust')
  await page.keyboard.press('Enter')
  await choose(page, 'Save a copy')
  await expect(page.getByLabel('Notices').getByText('Rust (copy).tarafore')).toBeVisible()
  await choose(page, 'Close campaign')
  await button(page, 'Open the sample campaign').click()
  await expect(button(page, 'Encounters')).toHaveAttribute('aria-current', 'page')

  await choose(page, 'Close campaign')
  await button(page, /^Rust.*Dust\.tarafore/).click()
  await expect(button(page, 'Undo rename the campaign')).toBeEnabled()

  await choose(page, 'Close campaign')
  rmSync(join(app.campaignsFolder, 'Dust.tarafore'))
  await button(page, 'New campaign').click()
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Dust')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Dust – Tarafore GM')
  await expect(button(page, 'Undo')).toBeDisabled()
})

test('U3: Ctrl+Z in a field undoes typing, and the view and undo outlast a restart', async ({ app }) => {
  let page = await app.launch({ records: [ana, bo] })
  await writeNotes(page, 'Ana', 'Left-handed')
  await listed(page, 'Bo').click()
  await notes(page).pressSequentially('Oops')
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(() => textOf(notes(page))).not.toBe('Oops')
  await writeIn(notes(page), 'Owes Ana')
  await listed(page, 'Ana').click()
  await expect.poll(() => textOf(notes(page))).toBe('Left-handed')
  await expect.poll(() => notesInFile(app, 'bo')).toBe('Owes Ana')

  page = await app.restart()
  await expect.poll(() => textOf(notes(page))).toBe('Left-handed')
  await button(page, /^Undo .+/).click()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Bo')
  await expect.poll(() => textOf(notes(page))).toBe('')
  await button(page, /^Redo .+/).click()
  await expect.poll(() => textOf(notes(page))).toBe('Owes Ana')
})

test('S1: what was shown as saved survives a kill, and a failing IndexedDB costs only history', async ({
  app,
}) => {
  let page = await app.launch({ records: [ana] })
  await writeNotes(page, 'Ana', 'Before the kill')
  await expectSaved(page)
  await app.kill()

  page = await app.launch()
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError')
    }
  })
  await page.reload()
  await expect(button(page, 'Undo')).toBeDisabled()
  await writeNotes(page, 'Ana', 'After it')
  await button(page, /^Undo .+/).click()
  await expect.poll(() => textOf(notes(page))).toBe('Before the kill')
  await expectSaved(page)
})

test('S2: a file cut in half is named as such, left alone, and recovered from a backup', async ({ app }) => {
  await writeNotes(await app.launch({ records: [ana, bo] }), 'Bo', 'Years of work')
  await expectSaved(app.page)
  await app.quit()
  const file = app.campaignFile
  truncateSync(file, Math.floor(readFileSync(file).length / 2))
  const damaged = readFileSync(file)

  const page = await app.launch()
  await expect(page.getByRole('alert')).toContainText('cut short')
  await expectAccessible(page)
  await button(page, /As last saved/).click()
  await listed(page, 'Bo').click()
  await expect.poll(() => textOf(notes(page))).toBe('Years of work')
  await app.quit()
  expect(readFileSync(file)).toEqual(damaged)
})

test('S3: a damaged record is kept aside, and a deleted one restored from a backup by itself', async ({
  app,
}) => {
  await writeNotes(await app.launch({ records: [ana, bo] }), 'Ana', 'A later edit')
  await expectSaved(app.page)
  await app.quit()
  writeFileSync(
    app.campaignFile,
    readFileSync(app.campaignFile, 'utf8').replace(
      /.*"name":"Bo"/,
      (start) => `${start.replace('"id"', 'id')},,`,
    ),
  )

  const page = await app.launch()
  const warning = page.getByRole('alert').filter({ hasText: 'damaged record' })
  await expect(warning).toContainText('“Bo”')
  await listed(page, 'Bo').click()
  await page.keyboard.press('Delete')
  await expect(listed(page, 'Bo')).toBeHidden()
  await warning.getByRole('button', { name: 'Compare…' }).click()
  await expect(page.getByRole('row', { name: 'Bo' })).toBeVisible()
  await page.getByRole('option', { name: 'The file as it was opened' }).last().click()
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText('A later edit')
  await page.getByRole('checkbox', { name: 'Bo' }).check()
  await expectAccessible(page)
  await button(page, /Restore the ticked/).click()
  await expect(listed(page, 'Bo')).toBeVisible()
  await expect.poll(() => [notesInFile(app, 'ana'), notesInFile(app, 'bo')]).toEqual(['A later edit', ''])
  await button(page, 'Undo restore Bo').click()
  await expect(listed(page, 'Bo')).toBeHidden()
})

test('Back up now keeps the campaign as it is, to come back to', async ({ app }) => {
  const page = await app.launch({ records: [ana, bo] })
  const openBackups = async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.keyboard.type('Backups')
    await page.getByRole('option', { name: 'Backups' }).click()
  }
  await writeNotes(page, 'Ana', 'Before the game')
  await openBackups()
  await button(page, 'Back up now').click()
  await expect(page.getByRole('option', { name: 'Made by you', selected: true })).toBeVisible()
  await page.keyboard.press('Escape')

  await writeNotes(page, 'Ana', 'After the game')
  await openBackups()
  await button(page, 'Restore everything').click()
  await expect.poll(() => textOf(notes(page))).toBe('Before the game')
})

test('Y1, Y3, Y4, S4: changes from outside are merged, undone, asked about and answered', async ({ app }) => {
  const page = await app.launch({ records: [ana, bo] })
  await writeNotes(page, 'Bo', 'Wounded')
  await expect.poll(() => notesInFile(app, 'bo')).toBe('Wounded')
  const file = app.campaignFile
  const earlier = readFileSync(file, 'utf8')
  writeFileSync(file, earlier.replace(/.*"id":"ana".*\n/, ''))
  await expect(listed(page, 'Ana')).toBeHidden()
  await page
    .getByRole('alert')
    .filter({ hasText: 'Removed Ana.' })
    .getByRole('button', { name: 'Undo' })
    .click()
  await expect(listed(page, 'Ana')).toBeVisible()
  await expect.poll(() => notesInFile(app, 'ana')).toBe('')

  renameSync(file, `${file}.away`)
  await expect(page.getByRole('alert')).toContainText('is gone')
  await writeIn(notes(page), 'Healed')
  writeFileSync(file, earlier.replace('Wounded', 'From the laptop'))
  await button(page, 'Choose…').click()
  await expect(page.getByRole('row', { name: 'notes' })).toHaveText(/Healed.*From the laptop/)
  await expectAccessible(page)
  await button(page, 'Use the other').click()
  await expect.poll(() => textOf(notes(page))).toBe('From the laptop')
  await expect(page.locator('main [data-rest]')).toBeFocused()
  await expect.poll(() => app.savedRecords().map(({ kind }) => kind)).not.toContain('question')

  writeFileSync(file, earlier)
  await button(page, 'Use the file’s version').click()
  await expect.poll(() => textOf(notes(page))).toBe('Wounded')
  await expectSaved(page)
})

test('the app reopens where the GM was, and keeps what is typed into Ctrl+K before its first frame', async ({
  app,
}) => {
  await listed(await app.launch({ records: [ana, bo] }), 'Bo').click()
  await writeNotes(app.page, 'Bo', 'Last seen')
  await expectSaved(app.page)
  await app.kill()

  const page = await app.launch()
  await expect.poll(() => textOf(notes(page))).toBe('Last seen')
  await page.addInitScript(() => {
    new MutationObserver(async (_, observer) => {
      if (!document.querySelector('.library')) return
      observer.disconnect()
      for (const key of ['k', 'a', 'x', 'Backspace', 'n']) {
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', {
            key,
            [navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey']: key === 'k',
            bubbles: true,
          }),
        )
        await Promise.resolve()
      }
    }).observe(document, { childList: true, subtree: true })
  })
  await page.reload()
  await expect(page.getByRole('combobox', { name: 'Find anything' })).toHaveValue('an')
  await page.keyboard.type('a')
  await expect(page.getByRole('combobox', { name: 'Find anything' })).toHaveValue('ana')
})

test('a search and an unread line do not follow the GM into a copy of the campaign', async ({ app }) => {
  const page = await app.launch({ records: [ana, bo] })
  const [search, weapon] = [page.getByLabel('Search characters'), page.getByLabel('Add a weapon')]
  await listed(page, 'Ana').click()
  await weapon.fill('Whip 3/4/5/6')
  await page.keyboard.press('Enter')
  await expect(weapon).toHaveAttribute('aria-invalid', 'true')
  await search.fill('Ana')
  await choose(page, 'Save a copy')
  await choose(page, 'Close campaign')
  await button(page, /\(copy\)\.tarafore/).click()
  await expect(search).toHaveValue('')
  await listed(page, 'Ana').click()
  await expect(weapon).toHaveValue('')
})
