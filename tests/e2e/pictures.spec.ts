import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { unzipSync } from 'fflate'
import { newNote } from '../../src-shared/campaign/note'
import type { CampaignRecord } from '../../src-shared/campaign/records'
import { MAP, variantOf } from '../fixtures/pictures/png'
import { expect, expectAccessible, test } from './support'
import type { App } from './support/app'
import { choose } from './support/campaign-menu'
import { withinOneFrame } from './support/frames'
import { pdfText } from './support/pdf'
import { pdfLayout } from './support/pdf-layout'

const FOLDER = 'Test campaign pictures'

/** A handout as the command line would leave it: its picture in the folder, with no preview. */
function handout(
  app: App,
  name: string,
  bytes: Buffer,
  type: string,
  width: number,
  height: number,
): CampaignRecord[] {
  const file = `${createHash('sha256').update(bytes).digest('hex')}.${type}`
  mkdirSync(join(app.campaignsFolder, FOLDER), { recursive: true })
  writeFileSync(join(app.campaignsFolder, FOLDER, file), bytes)
  return [
    {
      kind: 'picture',
      id: `${name} picture`,
      name: `${name}.${type}`,
      file,
      width,
      height,
      bytes: bytes.length,
    },
    newNote(name, { name, category: 'handout', body: 'North is up.', pictureId: `${name} picture` }),
  ]
}

const widthOf = (page: Page) =>
  page
    .locator('.picture-image')
    .first()
    .evaluate((image: HTMLImageElement) => image.naturalWidth)

test('a map keeps its resolution, and the display follows the GM into it and loads no other picture', async ({
  app,
}) => {
  const lair = handout(app, 'Zed lair', variantOf(MAP, 'lair'), 'png', 8000, 6000)
  const page = await app.launch({
    records: [newNote('map', { name: 'Map', category: 'handout', body: 'North is up.' }), ...lair],
  })
  await page.keyboard.press('ControlOrMeta+4')
  await page.getByText('Map', { exact: true }).first().click()
  const chooser = page.locator('.portrait-picker input')
  const huge = Buffer.from(MAP)
  huge.writeUInt32BE(20_000, 20)
  await chooser.setInputFiles({ name: 'huge.png', mimeType: 'image/png', buffer: huge })
  await expect(page.getByText(/100 megapixels/).first()).toBeVisible()
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled()
  await chooser.setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: MAP })
  await expect(page.getByRole('button', { name: 'Change the picture', exact: true })).toBeVisible()
  await expect.poll(() => widthOf(page)).toBe(8000)

  await page.getByRole('button', { name: 'Show to the players' }).click()
  const controls = page.getByRole('dialog', { name: 'Player display' })
  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  await expect.poll(() => widthOf(player)).toBe(8000)
  await expectAccessible(page)
  const box = () => player.locator('.picture-image').boundingBox()
  const viewer = page.getByRole('article').getByRole('group', { name: 'Pan and zoom' })
  for (let times = 0; times < 4; times++) await viewer.press('+')
  await expect.poll(async () => (await box())!.width).toBeGreaterThan(2500)
  await expect(player.getByText('North is up.')).toBeHidden()
  const before = (await box())!
  const steering = (await controls.getByRole('group', { name: 'Pan and zoom' }).boundingBox())!
  await page.mouse.move(steering.x + 150, steering.y + 50)
  await page.mouse.down()
  await page.mouse.move(steering.x + 50, steering.y + 50)
  await page.mouse.up()
  await expect.poll(async () => (await box())!.x).toBeLessThan(before.x - 100)
  await controls.getByRole('button', { name: 'Show the whole picture' }).click()
  await expect(player.getByText('North is up.')).toBeVisible()

  const shown = (await player.locator('.picture-image').getAttribute('src'))!
  const hidden = lair.flatMap((record) =>
    'file' in record ? [`pictures/${record.file}`, `previews/${record.file}`] : [],
  )
  const answers = (urls: string[]) => Promise.all(urls.map(async (url) => (await fetch(url)).status))
  expect(await player.evaluate(answers, [shown, ...hidden])).toEqual([200, 404, 404])
  expect(await page.evaluate(answers, hidden)).toEqual([200, 200])
  await controls.getByRole('radio', { name: 'Blank' }).check()
  await expect.poll(() => player.evaluate(answers, [shown])).toEqual([404])
})

test('Y5: a file copied alone names its folder, shows a preview, and takes up the picture when it comes', async ({
  app,
}) => {
  const script = '<script>fetch("https://example.invalid")</script>'
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="450">${script}<circle cx="450" cy="225" r="200"/><foreignObject width="200" height="50"><p xmlns="http://www.w3.org/1999/xhtml">Inn</p></foreignObject></svg>`
  await app.launch({ records: handout(app, 'Map', Buffer.from(drawing), 'svg', 4096, 2048) })
  await expect.poll(() => app.savedRecords().filter(({ kind }) => kind === 'portrait')).toHaveLength(1)
  await app.quit()
  const [folder, away] = [join(app.campaignsFolder, FOLDER), join(app.folder, 'away')]
  renameSync(folder, away)
  rmSync(app.dataFolder, { recursive: true })

  const page = await app.launch({ file: app.campaignFile })
  const notice = page.getByRole('alert').filter({ hasText: `“${FOLDER}”` })
  await expect(notice).toContainText('1 picture cannot be found')
  await page.keyboard.press('ControlOrMeta+4')
  await expect.poll(() => widthOf(page)).toBe(480)
  renameSync(away, folder)
  await expect(notice).toBeHidden()
  await expect.poll(() => widthOf(page)).toBe(900)

  if (app.host === 'browser') {
    const zip = unzipSync((await app.saved(() => choose(page, 'Save a copy…'))).bytes)
    const [file] = readdirSync(folder)
    expect(Object.keys(zip)).toEqual([
      'Test campaign (copy).tarafore',
      `Test campaign (copy) pictures/${file}`,
    ])
    expect(Buffer.from(Object.values(zip)[1]!).toString()).toBe(drawing)
  }
  await page.getByRole('button', { name: 'More for this note' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await choose(page, 'Remove unused pictures')
  await expect(page.getByText('Removed 1 unused picture.').first()).toBeVisible()
  expect(readdirSync(folder)).toEqual([])
  await page.getByRole('button', { name: 'Undo remove unused pictures' }).click()
  await expect.poll(() => readdirSync(folder).filter((name) => name.endsWith('.svg'))).toHaveLength(1)
  expect(readFileSync(join(folder, readdirSync(folder)[0]!), 'utf8')).toBe(drawing)
})

test('P5: a pack of 100 large maps previews and saves, each at about 200 dots an inch', async ({ app }) => {
  test.slow()
  const blank = await app.launch()
  const maps = await blank.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1800 })
    const context = canvas.getContext('2d')!
    return Array.from({ length: 100 }, (_, map) => {
      for (let n = 0; n < 1728; n++) {
        context.fillStyle = `hsl(${(n * n + map * 3) % 360} 40% 60%)`
        context.fillRect((n % 48) * 50, Math.floor(n / 48) * 50, 50, 50)
      }
      return canvas.toDataURL('image/jpeg').split(',')[1]!
    })
  })
  await app.quit()
  const page = await app.launch({
    records: maps.flatMap((base64, index) =>
      handout(app, `Map ${index + 100}`, Buffer.from(base64, 'base64'), 'jpg', 2400, 1800),
    ),
  })
  const previews = () => app.savedRecords().filter(({ kind }) => kind === 'portrait').length
  await expect.poll(previews, { timeout: 120_000 }).toBe(100)
  await page.keyboard.press('ControlOrMeta+p')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('radio', { name: 'Game-night pack' }).check()
  await dialog.getByRole('button', { name: 'All notes' }).click()
  await expect(dialog.locator('.print-caption')).toContainText('Only the first 4 pictures are sharp', {
    timeout: 60_000,
  })
  const { bytes } = await app.saved(() => dialog.getByRole('button', { name: 'Save PDF' }).click())
  const widths = [...bytes.toString('latin1').matchAll(/\/Subtype \/Image\s+\/Width (\d+)/g)].map(
    ([, width]) => Number(width),
  )
  expect(new Set(widths)).toEqual(new Set([1496]))
  expect((await pdfLayout(bytes)).pictures).toBeGreaterThanOrEqual(100)
  expect(bytes.length / maps.length).toBeLessThan(500_000)
})

test('a pin is placed, named, moved and opened, and the players see it only once it is revealed', async ({
  app,
}) => {
  const page = await app.launch({
    records: [
      ...handout(app, 'Bay', MAP, 'png', 8000, 6000),
      newNote('cave', { name: 'Sea cave', body: 'Damp.\n\n![[Bay.png]]\n\nAnd dark.' }),
    ],
  })
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  const saved = () => app.savedRecords().filter((record) => record.kind === 'pin')
  await press('ControlOrMeta+4')
  await page.getByText('Bay', { exact: true }).first().click()

  await page.getByRole('button', { name: 'Add a pin' }).press('Enter')
  await press('Enter')
  await page.getByRole('textbox', { name: 'Opens' }).fill('sea')
  await press('Enter')
  await expectAccessible(page)
  await press('Enter')
  const pin = page.getByRole('button', { name: /^(Revealed pin|Pin): Sea cave/ })
  await expect(pin).toBeFocused()
  await press('Shift+ArrowLeft', 'ArrowUp')
  await expect.poll(saved).toMatchObject([{ x: 0.4, y: 0.49, targetId: 'cave', revealed: false }])
  await pin.dragTo(page.locator('main .picture-image'), { targetPosition: { x: 80, y: 20 } })
  await expect.poll(() => saved()[0]!.y).toBeLessThan(0.2)

  await page.getByRole('button', { name: 'Add a pin' }).click()
  await page.getByRole('button', { name: /^Click where/ }).click()
  await page.getByRole('dialog', { name: 'Pin' }).getByLabel('Name').pressSequentially('Trap-10')
  await press('Enter')
  await expect(page.getByRole('button', { name: 'Pin: Trap-10' })).toBeVisible()

  await page.getByRole('button', { name: 'Show to the players' }).click()
  const controls = page.getByRole('dialog', { name: 'Player display' })
  const player = await app.playerWindow(() => controls.getByRole('button', { name: 'Open display' }).click())
  await expect.poll(() => widthOf(player)).toBe(8000)
  await expect(player.locator('.pin')).toHaveCount(0)
  await pin.focus()
  await press('Tab', 'Enter')
  await expect(player.locator('.pin')).toHaveText(['Sea cave'])
  await expectAccessible(page)

  await controls.getByRole('button', { name: 'Close', exact: true }).click()
  await page.getByRole('button', { name: 'Print note' }).click()
  const { bytes } = await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())
  const printed = await pdfText(bytes)
  expect(printed).toContain('Sea cave')
  expect(printed).not.toContain('Trap')
  await press('Escape')

  await pin.press('Enter')
  await expect(page.getByLabel('Note name')).toHaveValue('Sea cave')

  // The same picture, in this note's text.
  const inText = page.locator('.cm-content')
  await inText.getByRole('button', { name: 'Pin: Trap-10' }).press('Delete')
  await inText.getByRole('button', { name: 'Add a pin' }).click()
  await inText.getByRole('button', { name: /^Click where/ }).click()
  await page.getByRole('dialog', { name: 'Pin' }).getByLabel('Name').pressSequentially('Well')
  await withinOneFrame(page, () => press('Enter', 'ArrowRight'))
  await expect.poll(saved).toMatchObject([{ name: 'Sea cave' }, { name: 'Well', x: expect.closeTo(0.51) }])
  expect(app.savedRecords().find(({ id }) => id === 'cave')).toMatchObject({
    body: 'Damp.\n\n![[Bay.png]]\n\nAnd dark.',
  })
  await expectAccessible(page)
})
