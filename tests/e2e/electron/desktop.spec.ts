import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { documentsFolder, systemDocuments } from '../../../src-main/documents'
import { newSettings } from '../../../src-shared/campaign/records'
import { COMMAND_IDS } from '../../../src-shared/commands'
import { expect, expectAccessible, test, type App } from '../support'
import { call } from '../support/calls'

const choose = (app: App, id: string) =>
  app.electron.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id)

const isEnabled = (app: App, id: string) =>
  app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled, id)

test('the menu has every command, leaves their keys to the page, and follows the campaign', async ({
  app,
}) => {
  const page = await app.launch({ records: [] })
  const registered = await app.electron.evaluate(
    ({ Menu }, ids) =>
      ids.filter((id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.registerAccelerator),
    COMMAND_IDS,
  )
  expect(registered).toEqual([])

  await expect.poll(() => isEnabled(app, 'print')).toBe(true)
  await choose(app, 'close-campaign')
  await expect(page).toHaveTitle('Tarafore GM')
  await expect.poll(() => isEnabled(app, 'print')).toBe(false)

  await app.electron.evaluate(({ Menu }) => {
    const file = Menu.getApplicationMenu()!.items.find(({ label }) => label === '&File')!.submenu!
    file.items.find(({ label }) => label === 'Open recent')!.submenu!.items[0]!.click()
  })
  await expect(page).toHaveTitle(/Test campaign/)
})

test('the players’ window gains no menu bar when the menu changes', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'A Mac’s windows have no menu bars.')
  const page = await app.launch({ records: [] })
  const player = await app.playerWindow(() => call(page, 'player:open', { screenId: null }))
  await call(page, 'campaign:change', { put: [newSettings('Renamed')], remove: [] })
  const latest = () =>
    app.electron.evaluate(({ Menu }) => {
      const file = Menu.getApplicationMenu()!.items.find(({ label }) => label === '&File')!.submenu!
      return file.items.find(({ label }) => label === 'Open recent')!.submenu!.items[0]!.label
    })
  await expect.poll(latest).toBe('Renamed')
  const window = await app.electron.browserWindow(player)
  const hasBar = () => window.evaluate((it) => it.isMenuBarVisible())
  expect(await hasBar()).toBe(false)

  // Left to itself, Electron does give it one.
  await app.electron.evaluate(({ Menu }) => Menu.setApplicationMenu(Menu.getApplicationMenu()))
  expect(await hasBar()).toBe(true)
})

test('the browser fallback finds the same Documents as Electron', async ({ app }) => {
  const env = { XDG_CONFIG_HOME: app.folder }
  for (const dirs of ['', 'XDG_DOCUMENTS_DIR="$HOME/Документы"\n']) {
    writeFileSync(join(app.folder, 'user-dirs.dirs'), dirs)
    await app.launch({ env })
    expect(documentsFolder(() => systemDocuments(process.platform, env))).toBe(
      await app.electron.evaluate(({ app }) => app.getPath('documents')),
    )
    await app.quit()
  }
})

test('About credits the game’s authors and shows the third-party notices', async ({ app }) => {
  const page = await app.launch()
  await choose(app, 'about')
  await expect(page.getByRole('dialog')).toContainText(/Version \d.*Tim Dedeaux.*unofficial/)
  await page.getByText('Third-party notices').click()
  await expect(page.getByRole('region', { name: 'Third-party notices' })).toContainText(/OFL-1.1.*react \d/s)
  await expectAccessible(page)
})

test('a window comes back where it was, or on a screen if that place is gone', async ({ app }) => {
  const openPlayer = async () =>
    app.electron.browserWindow(
      await app.playerWindow(() => call(app.page, 'player:open', { screenId: null })),
    )
  const place = { x: 40, y: 60, width: 800, height: 500 }

  await app.launch({ records: [] })
  await (await openPlayer()).evaluate((window, place) => window.setBounds(place), place)
  await app.restart()
  expect(await (await openPlayer()).evaluate((window) => window.getBounds())).toEqual(place)

  await app.quit()
  const unplugged = { bounds: { ...place, x: -30_000 }, maximized: false }
  writeFileSync(join(app.dataFolder, 'player-window.json'), JSON.stringify(unplugged))
  await app.launch()
  const { x } = await app.electron.evaluate(
    ({ screen }, at) => screen.getDisplayMatching(at).workArea,
    unplugged.bounds,
  )
  expect(await (await openPlayer()).evaluate((it) => it.getBounds())).toEqual({ ...place, x })
})

test('a window that is shifted by its frame does not creep from launch to launch', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'Only X11 reports a place other than the one asked for.')
  const bounds = { x: 40, y: 60, width: 800, height: 500 }
  const file = join(app.dataFolder, 'player-window.json')
  await app.launch({ records: [] })
  writeFileSync(file, JSON.stringify({ bounds, maximized: false }))
  // As a window manager does. The display of the tests has none.
  await app.electron.evaluate(({ app }) =>
    app.once('browser-window-created', (_event, window) => setTimeout(() => window.setPosition(41, 80))),
  )
  const page = await app.playerWindow(() => call(app.page, 'player:open', { screenId: null }))
  await page.waitForTimeout(1000)
  await (await app.electron.browserWindow(page)).evaluate((window) => window.setPosition(141, 180))
  await app.quit()
  expect(JSON.parse(readFileSync(file, 'utf8')).bounds).toEqual({ ...bounds, x: 140, y: 160 })
})

test('the zoom steps between its limits, and outlasts a quit and a kill', async ({ app }) => {
  const expectZoom = (factor: number) =>
    expect
      .poll(async () =>
        (await app.electron.browserWindow(app.page)).evaluate((it) => it.webContents.getZoomFactor()),
      )
      .toBeCloseTo(factor)
  async function repeat(id: string, times: number) {
    for (let time = 0; time < times; time++) await choose(app, id)
  }

  await app.launch({ records: [] })
  await repeat('zoom-in', 5)
  await expectZoom(2)
  await app.restart()
  await expectZoom(2)

  await repeat('zoom-out', 15)
  await expectZoom(0.5)
  await app.kill()
  await app.launch()
  await expectZoom(0.5)

  await repeat('zoom-in', 15)
  await expectZoom(3)
  await app.restart()
  await choose(app, 'zoom-reset')
  await app.kill()
  await app.launch()
  await expectZoom(1)
})

test('a text field has a native menu', async ({ app }) => {
  const page = await app.launch({ records: [] })
  const shown = await app.electron.evaluateHandle(({ Menu }) => {
    const roles: unknown[] = []
    Menu.prototype.popup = function () {
      roles.push(...this.items.map(({ role }) => role))
    }
    return roles
  })
  await page.keyboard.press('ControlOrMeta+n')
  await page.getByRole('textbox', { name: 'Name', exact: true }).click({ button: 'right' })
  await expect.poll(() => shown.jsonValue()).toEqual(['cut', 'copy', 'paste', 'selectall'])
})
