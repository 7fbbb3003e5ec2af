import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '../support'
import { call } from '../support/calls'
import { startCanary } from '../support/canary'
import { ROOT } from '../support/session'

test('every window is sandboxed and isolated, and is given only its own bridge', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.evaluate(() => localStorage.setItem('secret', 'the butler'))
  const player = await app.playerWindow(() => call(page, 'player:open', { screenId: null }))
  await call(page, 'pdf:preview', { subject: { type: 'blank' }, paper: 'a4', edition: 'gm' })

  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents
      .getAllWebContents()
      .map((each) => Reflect.apply(Reflect.get(each, 'getLastWebPreferences'), each, [])),
  )
  const safe = {
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  }
  expect(preferences).toMatchObject([safe, safe, safe])

  const reach = () =>
    ['require', 'process', 'tarafore', 'taraforePlayer'].flatMap((name) =>
      name in window ? [`${name}: ${Object.keys(Reflect.get(window, name))}`] : [],
    )
  expect(await page.evaluate(reach)).toEqual(['tarafore: call,listen'])
  expect(await player.evaluate(reach)).toEqual(['taraforePlayer: listen'])
  expect(await player.evaluate(() => localStorage.getItem('secret'))).toBeNull()
  expect(await player.evaluate(() => indexedDB.databases())).toEqual([])
})

test('the page runs no script but its own, opens nothing, goes nowhere and is granted nothing', async ({
  app,
}) => {
  const canary = await startCanary()
  const page = await app.launch({ records: [] })
  const home = page.url()

  const outcome = await page.evaluate(
    async ({ address, file }) => {
      const loads = (url: string) =>
        fetch(url).then(
          ({ ok }) => ok,
          () => false,
        )
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
      const image = Object.assign(new Image(), { src: address })
      const found = {
        image: await image.decode().then(
          () => true,
          () => false,
        ),
        loaded: await Promise.all([address, file, '/assets/..%2f..%2f..%2fpackage.json'].map(loads)),
        ownAsset: await loads('/assets/index.js'),
        notifications: await Notification.requestPermission(),
        opened: window.open(address),
        ran: 'ran' in window,
      }
      location.href = address
      return found
    },
    { address: canary.address, file: pathToFileURL(join(ROOT, 'package.json')).href },
  )
  expect(outcome).toEqual({
    image: false,
    loaded: [false, false, false],
    ownAsset: true,
    notifications: 'denied',
    opened: null,
    ran: false,
  })

  // Beneath the page's policy, its session refuses the network too.
  const fetched = await app.electron.evaluate(
    ({ session }, address) => session.defaultSession.fetch(address).then(() => 'loaded', String),
    canary.address,
  )
  expect(fetched).toContain('ERR_BLOCKED_BY_CLIENT')
  expect(await page.evaluate(() => location.href)).toBe(home)
  expect(app.electron.windows()).toHaveLength(1)
  expect(await canary.stop()).toBe(0)
  expect(app.errors.splice(0).join()).toContain("script-src 'self'")
})

test('only the GM’s window is answered, and only for good input and paths that the GM picked', async ({
  app,
}) => {
  const page = await app.launch({ records: [] })
  const unpicked = app.writeCampaign([], 'Unpicked')
  const damaged = { put: [{ kind: 'settings', id: 'settings' }], remove: [] }

  expect(await call(page, 'campaign:change', damaged as never)).toMatchObject({ ok: false })
  expect(await call(page, 'campaign:open', unpicked)).not.toEqual({ ok: true, value: true })
  expect(await call(page, 'campaign:current', null)).toMatchObject({
    value: { campaign: { path: expect.stringContaining('Test campaign') } },
  })

  const impostor = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, url }) => {
      const window = new BrowserWindow({ show: false, webPreferences: { preload } })
      await window.loadURL(url)
      return window.webContents.executeJavaScript('tarafore.call("app:about", null)')
    },
    { preload: join(ROOT, 'out/preload/preload.js'), url: page.url() },
  )
  expect(impostor).toEqual({ ok: false, message: 'Only the GM’s window may call.' })
})
