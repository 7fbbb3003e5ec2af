import { newCharacter } from '../../../src-shared/campaign/character'
import { newNote } from '../../../src-shared/campaign/note'
import { expect, test } from '../support'

test('a picture on the clipboard is pasted into the open sheet or handout, and not from under a dialog', async ({
  app,
}) => {
  const map = newNote('map', { name: 'Map', category: 'handout', body: 'North is up.' })
  const page = await app.launch({ records: [newCharacter('al', { name: 'Al' }), map] })
  // Through the page, as Electron 25 and 45 share no way to put a picture there.
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8, 8)
    canvas.getContext('2d')!.fillRect(0, 0, 8, 8)
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })])
  })
  await expect(page.getByRole('button', { name: /^Add a picture/ })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+g')
  await page.getByRole('button', { name: 'Reroll all' }).click()
  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByText('To use a picture, drop or paste it')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByRole('button', { name: 'Change the picture' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+4')
  await expect(page.getByRole('article').getByText('North is up.')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByRole('img', { name: 'Picture: Map' })).toBeVisible()
})
