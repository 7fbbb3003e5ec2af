import { cornersOf } from '../../src-shared/board/box'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newSettings } from '../../src-shared/campaign/records'
import { readMapLine } from '../../src-shared/encounter/map/read-line'
import { newWeapon } from '../../src-shared/rules/sheet'
import { MAP } from '../fixtures/pictures/png'
import { expect, expectAccessible, test } from './support'
import { ANA, GUARD, stageFight } from './support/cast'
import { runnerOf } from './support/runner'

const SHOOTER = { ...ANA, weapons: [newWeapon({ name: 'Pistol', ranged: true })] }
const roster = [newRosterEntry(SHOOTER, 'party'), newRosterEntry(GUARD, 'foes', { count: 2 })]
const CAST = [{ ...newSettings('Test'), asks: 'everyone' as const }, SHOOTER, GUARD]

test('a gunfight across three zones, with bystanders and a restart', async ({ app }) => {
  const crowds = [{ id: 'hands', name: 'Hands', people: 12, casualties: 0, toughness: 10, zoneId: null }]
  let page = await app.launch({
    records: [...CAST, newEncounter('mill', { name: 'At the mill', roster, crowds })],
  })
  const zone = (name: string) => page.getByRole('group', { name: new RegExp(`^${name}[.,]`) })
  const piece = (name: string, where: string) =>
    zone(where).getByRole('img', { name: new RegExp(`^${name}`) })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^At the mill/ }).click()
  await page.getByRole('button', { name: 'Add a map of zones' }).click()
  const line = page.getByRole('textbox', { name: 'Zones' })
  await line.fill('Yard, Floor')
  await line.press('Enter')
  await expect(page.getByText('seems to be several zones')).toBeVisible()
  await line.fill('Yard - Floor - Catwalk')
  await line.press('Enter')
  await page.getByLabel('Cover in Catwalk').fill('2')
  await expect(line).toHaveValue('Yard - Floor - Catwalk (cover 2)')
  await page.getByLabel('Zone of Hands').selectOption({ label: 'In Catwalk' })
  await expect(piece('Hands', 'Catwalk')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Start the fight' }).click()
  const { press, dice, now, log } = runnerOf(page)
  await dice('=18', '=14', '=13')
  await expect(piece('Ana, acting', 'Yard')).toBeVisible()
  await expect(now).toContainText('Long range')
  const hitFrom = async (name: string) => {
    await zone(name).getByRole('button').hover()
    return parseInt((await page.getByText(`From ${name}: `).innerText()).split(': ')[1]!)
  }
  expect(await hitFrom('Floor')).toBeGreaterThan(await hitFrom('Yard'))
  await expectAccessible(page)
  await press('Enter')
  await dice('1 9')
  await expect(now).toContainText('Is anyone hit?')
  await press('Enter')
  await expect(piece('Hands, 1 casualty', 'Catwalk')).toBeVisible()

  await press('F4')
  const player = await app.playerWindow(() => page.getByRole('button', { name: 'Open display' }).click())
  const seenZones = player.locator('.board-heading bdi')
  await expect(seenZones).toHaveText(['Yard', 'Catwalk'])
  await page
    .getByRole('dialog', { name: 'Player display' })
    .getByRole('button', { name: 'Close', exact: true })
    .click()
  await expect(now.getByRole('button', { name: /^Move to Floor/ })).toBeVisible()
  await now.getByRole('button', { name: /^Both move/ }).click()
  await expect(piece('Guard 2', 'Floor')).toBeVisible()
  await expect(seenZones).toHaveText(['Yard', 'Floor', 'Catwalk'])
  await expectAccessible(player)

  await piece('Ana', 'Yard').dragTo(zone('Catwalk'))
  await expect(piece('Ana', 'Catwalk')).toBeVisible()
  await press('Shift+T')
  await expect(log).toContainText('Guard 1 takes cover')
  page = await app.restart()
  await expect(piece('Ana', 'Catwalk')).toBeVisible()
  await expect(piece('Guard 1.*in cover', 'Floor')).toBeVisible()
  await page.keyboard.press('Shift+D')
  await page.getByRole('menuitem', { name: /^Hands/ }).press('Enter')
  await page.getByRole('menuitem', { name: 'Place Hands in Yard' }).press('Enter')
  await expect(piece('Hands', 'Yard')).toBeVisible()
  for (let times = 0; times < 3; times++) await page.keyboard.press('ControlOrMeta+z')
  await expect(piece('Ana', 'Yard')).toBeVisible()
})

test('another encounter’s map is drawn over a picture, by mouse and by keyboard', async ({ app }) => {
  const { map } = readMapLine('Yard - Floor', null, () => crypto.randomUUID())
  const page = await app.launch({
    records: [
      ...CAST,
      newEncounter('old', { name: 'Last week', map }),
      newEncounter('mill', { name: 'At the mill', roster }),
    ],
  })
  const { press, dice, order, now } = runnerOf(page)
  await press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^At the mill/ }).click()
  await page.getByRole('button', { name: 'Add a map of zones' }).click()
  await page.getByRole('button', { name: 'Use another encounter’s map' }).click()
  await page.getByRole('menuitem', { name: 'Last week' }).click()
  const card = page.getByRole('region', { name: 'Map' })
  await card
    .locator('input[type=file]')
    .setInputFiles({ name: 'mill.png', mimeType: 'image/png', buffer: MAP })
  const sheet = page.getByRole('button', { name: /^Draw Yard: / })
  await sheet.dragTo(sheet, { sourcePosition: { x: 10, y: 10 }, targetPosition: { x: 150, y: 200 } })
  await expect(page.getByRole('button', { name: /^Draw Floor: / })).toBeFocused()
  await expectAccessible(page)
  await press('ArrowRight', 'Shift+ArrowRight', 'Enter')
  const yard = await card.getByRole('group', { name: /^Yard\./ }).boundingBox()
  const floor = await card.getByRole('group', { name: /^Floor\./ }).boundingBox()
  expect(yard!.x + yard!.width).toBeLessThan(floor!.x)

  await page.getByRole('button', { name: 'Start the fight' }).click()
  await dice('=18', '=14', '=13')
  await expect(card.locator('.picture-image')).toBeVisible()
  await press('Shift+E')
  await expect(order).toBeHidden()
  await expect(now.getByRole('button', { name: /^Attack Guard/ })).toBeInViewport()
})

test('no pixel of an unrevealed part of the picture shows on the display, at any size', async ({ app }) => {
  // Green in the hall, and magenta in the vault within it and in the cellar beside it.
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="500">
    <rect width="1000" height="500" fill="#f0f"/><rect width="502" height="500" fill="#0f0"/>
    <rect x="102" y="302" width="196" height="96" fill="#f0f"/></svg>`
  const map = readMapLine('Hall - Vault - Cellar', null, () => crypto.randomUUID()).map!
  const boxes = [
    { x: 0, y: 0, width: 0.5, height: 1 },
    { x: 0.1, y: 0.6, width: 0.2, height: 0.2 },
    { x: 0.5, y: 0, width: 0.5, height: 1 },
  ]
  map.zones.forEach((zone, place) => (zone.shape = cornersOf(boxes[place]!)))
  const inHall = roster.map((entry) => ({ ...entry, zoneId: map.zones[0]!.id }))
  const page = await app.launch({
    records: [...CAST, newEncounter('mill', { name: 'At the mill', roster: inHall, map })],
  })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^At the mill/ }).click()
  const card = page.getByRole('region', { name: 'Map' })
  await card
    .locator('input[type=file]')
    .setInputFiles({ name: 'mill.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(drawing) })
  await expect(card.locator('.picture-image')).toBeVisible()
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await runnerOf(page).dice('=18', '=14', '=13')
  await page.keyboard.press('F4')
  const player = await app.playerWindow(() => page.getByRole('button', { name: 'Open display' }).click())
  const coloursIn = async (shown: typeof page) =>
    page.evaluate(
      async (base64) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
        )
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!
        canvas.drawImage(image, 0, 0)
        const { data } = canvas.getImageData(0, 0, image.width, image.height)
        const found = { green: false, magenta: false }
        for (let at = 0; at < data.length; at += 4) {
          const lead = data[at + 1]! - (data[at]! + data[at + 2]!) / 2
          found.green ||= lead > 150
          found.magenta ||= lead < -100
        }
        return found
      },
      (await shown.screenshot()).toString('base64'),
    )

  await expect.poll(() => coloursIn(page)).toEqual({ green: true, magenta: true })
  await expect.poll(() => coloursIn(player)).toEqual({ green: true, magenta: false })
  for (const [width, height] of [
    [1501, 487],
    [613, 901],
  ] as const) {
    await player.setViewportSize({ width, height })
    expect(await coloursIn(player)).toEqual({ green: true, magenta: false })
  }
})

test('beside the side pane, a fighter’s drawer leaves the odds in view', async ({ app }) => {
  const { page, dice, now } = await stageFight(app)
  await dice('=18', '=14', '=13')
  await now.getByRole('button', { name: 'Countered' }).click()
  const pane = page.getByRole('complementary', { name: 'Side pane' })
  await expect(pane).toBeVisible()
  await now.getByRole('button', { name: 'Edit Ana' }).click()
  const drawer = page.getByRole('dialog', { name: 'Ana' })
  expect((await drawer.boundingBox())!.x).toBeCloseTo((await pane.boundingBox())!.x, 0)
  await drawer.getByRole('button', { name: 'Close', exact: true }).click()
  await expect(pane).toBeVisible()
})
