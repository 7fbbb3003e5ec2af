import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newNote } from '../../src-shared/campaign/note'
import { PIXEL } from '../fixtures/secret-fight'
import { expect, expectAccessible, test } from './support'
import { editorOf, expectText } from './support/editor'
import { openCards } from './support/table'

const odile = newCharacter('odile', { name: 'Odile', role: 'player' })
const wolf = newCharacter('wolf', { name: 'Wolf', role: 'extra' })
const ambush = newEncounter('ambush', {
  name: 'Ambush',
  roster: [newRosterEntry(odile, 'party'), newRosterEntry(wolf, 'foes', { count: 2 })],
})

test('a link is completed, leads to the sheet and back, survives renaming, and starts an encounter', async ({
  app,
}) => {
  const page = await app.launch({ records: [odile, wolf, ambush] })
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByRole('button', { name: 'New note' }).click()
  await page.getByLabel('Note name').fill('Night 1')
  await page.keyboard.press('Enter')
  const text = editorOf(page)
  await expect(text).toBeFocused()
  await expectText(text, '')
  await text.pressSequentially('Meet [[od')
  await expect(page.getByRole('listbox', { name: 'Link to' })).toContainText('Odile')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await text.pressSequentially(' before [[ambush]].')
  await expectText(text, 'Meet [[Odile]] before [[ambush]].')

  await page.getByRole('button', { name: 'Odile' }).click()
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Odette')
  await page.getByRole('group', { name: 'Mentioned in' }).getByRole('button', { name: 'Night 1' }).click()
  await expect(page.getByRole('article')).toContainText('Meet Odette before ambush')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Start Ambush' }).click()
  await openCards(page)
  await expect(page.getByRole('region', { name: 'Odette' })).toContainText('Fighting in Ambush')
})

test('a note keeps harmless HTML, and missing pictures and files stay text', async ({ app }) => {
  const body = [
    '<b>bold</b> <img src="map.png">',
    '![A map](map.png)',
    '[The rules](rules.html)',
    'Look![[Odile]]',
  ].join('\n\n')
  const page = await app.launch({ records: [odile, newNote('n', { name: 'Pasted', body })] })
  await page.keyboard.press('ControlOrMeta+4')
  const note = page.getByRole('article')
  for (const words of ['[map.png]', 'The rules (rules.html)']) await expect(note).toContainText(words)
  await expect(note.getByRole('button', { name: 'Odile' })).toBeVisible()
  await expect(note.locator('b')).toHaveText('bold')
  await expect(note.locator('a, img[src]')).toHaveCount(0)
  expect(app.requests.filter((address) => address.includes('map.png'))).toEqual([])
})

test('a handout keeps its picture through a restart', async ({ app }) => {
  let page = await app.launch({
    records: [newNote('n', { name: 'Map', category: 'handout', body: 'North is up.' })],
  })
  await page.keyboard.press('ControlOrMeta+4')
  const picture = { name: 'map.png', mimeType: 'image/png', buffer: await page.screenshot() }
  await page.getByRole('article').locator('input[type=file]').setInputFiles(picture)
  await expect(page.getByRole('button', { name: 'Change the picture', exact: true })).toBeVisible()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  page = await app.restart()
  await expect(page.getByRole('img', { name: 'Picture: Map' })).toBeVisible()
})

test('a handout goes to the players’ display from its own page', async ({ app }) => {
  const page = await app.launch({
    records: [newNote('n', { name: 'Map', category: 'handout', body: 'North is up.' })],
  })
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByRole('button', { name: 'Show to the players' }).click()
  await expect(page.getByRole('dialog', { name: 'Player display' })).toContainText('North is up.')
})

test('a note’s picture is white where it was transparent', async ({ app }) => {
  const page = await app.launch({ records: [newNote('map', { name: 'Map', category: 'handout' })] })
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByText('Map', { exact: true }).first().click()
  const clear = await page.evaluate(() => document.createElement('canvas').toDataURL().split(',')[1]!)
  const file = { name: 'ink.png', mimeType: 'image/png', buffer: Buffer.from(clear, 'base64') }
  await page.locator('.portrait-picker input').setInputFiles(file)
  const pixel = await page.locator('.portrait-picker img').evaluate(async (picture: HTMLImageElement) => {
    await picture.decode()
    const context = document.createElement('canvas').getContext('2d')!
    context.drawImage(picture, 0, 0)
    return [...context.getImageData(0, 0, 1, 1).data]
  })
  expect(pixel).toEqual([255, 255, 255, 255])
})

test('a long note keeps its buttons in view, and its place while a link is followed', async ({ app }) => {
  const night = newNote('night', {
    name: 'Night',
    body: `${'And so on.\n\n'.repeat(80)}Last comes [[Odile]].`,
  })
  const page = await app.launch({ records: [odile, night] })
  await page.setViewportSize({ width: 1366, height: 768 })
  await page.keyboard.press('ControlOrMeta+4')
  const link = page.getByRole('article').getByRole('button', { name: 'Odile' })
  await editorOf(page).press('ControlOrMeta+End')
  await expect(page.getByRole('button', { name: 'Print note' })).toBeInViewport()
  await link.click()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Odile')
  await page.keyboard.press('ControlOrMeta+4')
  await expect(link).toBeInViewport()

  await page.getByLabel('Search notes').fill('Night')
  await page.getByRole('button', { name: 'New note' }).click()
  await expect(page.getByRole('treeitem', { level: 2 })).toHaveCount(2)
})

test('a handout takes a picture that is dropped or pasted beside its text', async ({ app }) => {
  const page = await app.launch({
    records: [newNote('map', { name: 'Map', category: 'handout', body: 'North is up.' })],
  })
  await page.keyboard.press('ControlOrMeta+4')
  const picture = page.getByRole('img', { name: 'Picture: Map' })
  for (const how of ['drop', 'paste']) {
    await page
      .getByRole('article')
      .getByText('Known to the players')
      .evaluate(
        (element, [type, base64]) => {
          const data = new DataTransfer()
          const bytes = Uint8Array.from(atob(base64!), (letter) => letter.charCodeAt(0))
          data.items.add(new File([bytes], 'map.png', { type: 'image/png' }))
          const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
          element.dispatchEvent(
            type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent('paste', init),
          )
        },
        [how, PIXEL.split(',')[1]],
      )
    await expect(picture).toBeVisible()
    await page.getByRole('button', { name: 'Undo change the picture of Map' }).click()
    await expect(picture).toBeHidden()
  }
})
