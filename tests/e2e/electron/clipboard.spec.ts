import { newCharacter } from '../../../src-shared/campaign/character'
import { newNote } from '../../../src-shared/campaign/note'
import { PIXEL } from '../../fixtures/secret-fight'
import { expect, test } from '../support'

test('a picture on the clipboard is pasted into the open sheet or handout, and not from under a dialog', async ({
  app,
}) => {
  const map = newNote('map', { name: 'Map', category: 'handout', body: 'North is up.' })
  const page = await app.launch({ records: [newCharacter('al', { name: 'Al' }), map] })
  await app.electron.evaluate(
    ({ clipboard, nativeImage }, url) => clipboard.writeImage(nativeImage.createFromDataURL(url)),
    PIXEL,
  )
  await expect(page.getByRole('button', { name: /^Add a picture/ })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+g')
  await page.getByRole('button', { name: 'Reroll all' }).click()
  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByText('To use a picture, open a sheet')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByRole('button', { name: 'Change the picture' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+4')
  await expect(page.getByRole('article').getByText('North is up.')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByRole('img', { name: 'Picture: Map' })).toBeVisible()
})
