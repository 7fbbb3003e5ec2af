import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from '../support'
import { printedAddress } from '../support/browser-session'
import { BIN, run, withoutDisplay } from '../support/command'

test('where Electron cannot be had, the command says so and serves the app until it is stopped', async ({
  app,
}) => {
  const noElectron = { ...app.env, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: join(app.folder, 'none') }
  const cases: [NodeJS.ProcessEnv, string][] = [[noElectron, 'Electron’s binary is not here']]
  if (process.platform === 'linux') {
    writeFileSync(join(app.folder, 'electron'), '#!/bin/sh\nexit 127\n', { mode: 0o755 })
    cases.push([{ ...noElectron, ELECTRON_OVERRIDE_DIST_PATH: app.folder }, 'Electron did not start'])
    cases.push([withoutDisplay(app.env), 'There is no display'])
  }

  for (const [env, obstacle] of cases) {
    const server = spawn(process.execPath, [BIN], { env })
    const [said, exited] = [text(server.stderr), once(server, 'exit')]
    const response = await printedAddress(server).then(fetch)
    const page = await response.text()
    server.kill('SIGINT')
    expect(page).toContain('<title>Tarafore GM</title>')
    expect(response.headers.get('Content-Security-Policy')).toContain(
      "default-src 'none'; script-src 'self';",
    )
    expect(await said).toContain(obstacle)
    if (process.platform !== 'win32') expect(await exited).toEqual([0, null])
  }
})

test('a second launch gives the first one’s address, and a second tab takes over from the first', async ({
  app,
}) => {
  const first = await app.launch({ records: [] })
  expect(await run(process.execPath, [BIN, '--browser'], { env: app.env })).toContain(first.url())

  const second = await first.context().newPage()
  await second.goto(first.url())
  await expect(second).toHaveTitle(/Test campaign/)
  await expect(first.getByText(/now open in another tab/).first()).toBeVisible()
})

test('a restart keeps the origin, and so the undo history, but not the token', async ({ app }) => {
  const before = new URL((await app.launch()).url())
  const after = new URL((await app.restart()).url())
  expect(after.origin).toBe(before.origin)
  expect((await fetch(before)).status).toBe(403)
})

test('a copy goes in the campaigns folder, and never over another file', async ({ app }) => {
  const page = await app.launch({ records: [] })
  for (const files of [2, 3]) {
    await page.keyboard.press('ControlOrMeta+Shift+S')
    await expect
      .poll(() => readdirSync(app.campaignsFolder).filter((name) => name.endsWith('.tarafore')))
      .toHaveLength(files)
  }
})

test('with no browser to print in, saving a PDF opens the print dialog on the pages', async ({ app }) => {
  const page = await app.launch({ sample: true, env: { TARAFORE_CHROME: join(app.folder, 'none') } })
  await page.evaluate(() => {
    const onLoad = ({ target }: Event) => {
      if (!(target instanceof HTMLIFrameElement)) return
      target.contentWindow!.print = () =>
        Object.assign(window, { printed: target.contentDocument!.body.textContent })
    }
    document.addEventListener('load', onLoad, true)
  })
  await page.keyboard.press('ControlOrMeta+p')
  await expect(page.getByText(/A preview needs Chrome/)).toBeVisible()
  await page.getByRole('button', { name: /^Save/ }).click()
  await expect.poll(() => page.evaluate('window.printed')).toMatch(/Prowess/)
})

test('X1: the players’ tab has no way to the GM’s tab, storage or token', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await page.keyboard.press('F4')
  const player = await app.playerWindow(() => page.getByRole('button', { name: /^Open/ }).click())
  const [gm, own] = [new URL(page.url()), new URL(player.url())]

  expect(own.origin).not.toBe(gm.origin)
  expect(await player.evaluate(() => [window.opener, document.referrer])).toEqual([null, ''])
  expect((await fetch(gm.origin + own.pathname)).status).toBe(403)
  const closedOnSending = await player.evaluate(
    () =>
      new Promise((resolve) => {
        const socket = new WebSocket(`${location.href.replace('http', 'ws')}socket`)
        socket.onopen = () => {
          socket.onclose = () => resolve(true)
          socket.send(JSON.stringify({ id: 1, name: 'campaign:close', input: null }))
        }
      }),
  )
  expect(closedOnSending).toBe(true)
  await expect(page).toHaveTitle(/Test campaign/)
})
