import type { Locator, Page } from '@playwright/test'
import { newCharacter } from '../../src-shared/campaign/character'
import { newNote } from '../../src-shared/campaign/note'
import { PIXEL } from '../fixtures/secret-fight'
import { expect, expectAccessible, test, type App } from './support'
import { editorOf, expectText, textOf } from './support/editor'

async function openNote(app: App, body: string, category: 'handout' | 'other' = 'other') {
  const twins = ['elder', 'younger'].map((id) => newCharacter(id, { name: 'Odo', description: `The ${id}` }))
  const page = await app.launch({ records: [...twins, newNote('night', { name: 'Night', category, body })] })
  await page.keyboard.press('ControlOrMeta+4')
  await editorOf(page).waitFor()
  return { page, editor: editorOf(page) }
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

const hand = (editor: Locator, type: 'paste' | 'drop', given: { html?: string; png?: string }) =>
  editor.evaluate(
    (element, { type, html, png }) => {
      const data = new DataTransfer()
      if (html) data.setData('text/html', html)
      if (png)
        data.items.add(
          new File([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))], 'map.png', {
            type: 'image/png',
          }),
        )
      const { left: clientX, bottom } = element.getBoundingClientRect()
      const init = {
        bubbles: true,
        cancelable: true,
        dataTransfer: data,
        clipboardData: data,
        clientX,
        clientY: bottom - 1,
      }
      element.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init))
    },
    { type, ...given },
  )

test('a note is read and written in one place: tasks, tables, lists, links and what they make', async ({
  app,
}) => {
  const table = '| Cargo | Fee |\n|---|---|\n| Salt | 4 |'
  const { page, editor } = await openNote(
    app,
    `- [ ] pay\n\n> [!secret]\n> - [ ] lie\n\n${table}\n\nהלכנו אל\n\n[[Odo|@younger]]\n\n`,
  )
  await expect(editor.getByRole('cell', { name: 'Salt' })).toBeVisible()
  await expect(editor.getByText('הלכנו')).toHaveCSS('direction', 'rtl')
  for (const box of await editor.getByRole('checkbox').all()) await box.check()
  await expectAccessible(page)

  await editor.getByRole('cell', { name: 'Salt' }).click({ position: { x: 3, y: 10 } })
  await page.keyboard.type('Sea ')
  await expect(editor.getByRole('table')).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+End')
  await expect(editor.getByRole('cell', { name: 'Sea Salt' })).toBeVisible()
  await page.keyboard.type('- a\nb')
  for (const key of ['Tab', 'Enter', 'Enter', 'Enter', 'Enter']) await page.keyboard.press(key)
  await page.keyboard.press('ControlOrMeta+i')
  await page.keyboard.type('[[Mags')
  await page.getByRole('option', { name: 'Mags new character' }).click()
  expect(await textOf(editor)).toMatch(
    /^- \[x\] pay\n\n> \[!secret\]\n> - \[x\] lie[^]*- a\n {2}- b\n+\*\[\[Mags\]\]\*$/,
  )

  await button(page, 'Odo').click()
  await expectText(editorOf(page, 'Description'), 'The younger')
  await expect(page.getByRole('option', { name: 'Mags' })).toBeVisible()
})

test('pasted HTML and pictures go into the text and to the players, and nothing remote loads', async ({
  app,
}) => {
  const hostile = `<b onclick="go()">bold</b> <img src="https://far.invalid/a.png" onerror="go()">\n\n<script>go()</script>\n\n<iframe src="https://far.invalid"></iframe>\n\n![](https://far.invalid/b.png) [Go](javascript:go())\n\n[The rules](https://far.invalid/rules)\n\n`
  const { page, editor } = await openNote(app, hostile, 'handout')
  await expect(editor.locator('b')).toHaveText('bold')
  await button(page, 'The rules').click()
  await expect(page.getByRole('dialog', { name: 'Web link' })).toContainText('https://far.invalid/rules')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(editor.locator('a, script, iframe, img[src], [onclick]')).toHaveCount(0)

  await editor.press('ControlOrMeta+End')
  await hand(editor, 'paste', { html: '<h2>Inn</h2><ul><li>Ale</li></ul>' })
  await expect(editor.getByRole('heading', { name: 'Inn' })).toBeVisible()
  for (const type of ['paste', 'drop'] as const) await hand(editor, type, { png: PIXEL.split(',')[1] })
  await expect(editor.getByRole('img', { name: 'map.png' })).toHaveCount(2)

  await button(page, 'Show to the players').click()
  const player = await app.playerWindow(() => button(page, 'Open display').click())
  await expect(player.locator('.tv-text img').first()).toHaveAttribute('src', /^pictures\//)
  await expect(player.locator('.tv-text img').first()).toHaveJSProperty('naturalWidth', 1)
  expect(app.requests.filter((address) => address.includes('far.invalid'))).toEqual([])
})

test('a note of nearly 2,000,000 characters has an outline and Find, and keeps typing that has yet to be saved', async ({
  app,
}) => {
  const scene = (number: number) =>
    `## Scene ${number}\n\n${'Rain falls on the **quay** all night. '.repeat(10)}\n\n`
  const body = Array.from({ length: 50 }, (_, act) => `# Act ${act}\n\n${scene(act).repeat(99)}`).join('')
  const { page, editor } = await openNote(app, `${body}The end`)
  await button(page, 'Outline').click()
  await page.getByRole('menuitem', { name: 'Act 40' }).click()
  await expect(editor.getByRole('heading', { name: 'Act 40' })).toBeInViewport()
  await expect(editor).toBeFocused()
  await page.keyboard.type(' Finale')
  await page.keyboard.press('ControlOrMeta+z')
  await page.keyboard.type(' Storm')

  await page.getByLabel('Add a tag').fill('rain, wind')
  await page.keyboard.press('Enter')
  await page.keyboard.press('ControlOrMeta+f')
  await page.keyboard.type('the end\n')
  await expect(editor.getByText('The end')).toBeInViewport()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.press('End')
  await page.keyboard.insertText('x'.repeat(50_000))
  await expect(page.getByLabel('Notices')).toContainText('holds at most 2,000,000 characters')
  await page.keyboard.type('!')
  // With no press, the editor keeps the focus and the key is still unsaved when the text changes under it.
  await button(page, 'Remove the tag wind').dispatchEvent('click')
  await page.keyboard.type('?')
  await app.quit()
  const saved = app.savedRecords().find((record) => record.kind === 'note')?.body
  expect(saved === `---\ntags:\n  - rain\n---\n${body.replace('Act 40', 'Act 40 Storm')}The end!?`).toBe(true)
})
