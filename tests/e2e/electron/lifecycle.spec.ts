import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Page } from '@playwright/test'
import { sandboxSwitches } from '../../../src-main/find-chrome'
import { newCharacter } from '../../../src-shared/campaign/character'
import { newSettings } from '../../../src-shared/campaign/records'
import { expect, test, type App } from '../support'
import { call } from '../support/calls'
import { electronBinary } from '../support/electron-session'
import { ROOT } from '../support/session'

const rename = (page: Page, name: string) =>
  call(page, 'campaign:change', { put: [newSettings(name)], remove: [] })
const nameInFile = (app: App) => app.savedRecords().find((record) => record.kind === 'settings')?.name
const gmWindow = (app: App) => app.electron.browserWindow(app.page)

test('a second launch brings up the first window, with the campaign that it names', async ({ app }) => {
  const page = await app.launch({ records: [] })
  const window = await gmWindow(app)
  const launchAgain = (file: string) =>
    promisify(execFile)(electronBinary(), [...sandboxSwitches(), ROOT, file], {
      env: app.env,
      cwd: app.campaignsFolder,
    })

  await window.evaluate((it) => it.hide())
  await launchAgain('Test campaign.tarafore')
  await expect.poll(() => window.evaluate((it) => it.isVisible())).toBe(true)
  await expect(page).toHaveTitle(/Test campaign/)

  await launchAgain(app.writeCampaign([], 'Über die Brücke'))
  await expect(page).toHaveTitle(/Über die Brücke/)
  expect(app.electron.windows()).toHaveLength(1)
})

test('a launch while the app is closing waits for it, and opens the campaign that it names', async ({
  app,
}) => {
  await rename(await app.launch({ records: [] }), 'Last word')
  // Closing lasts until the next launch has knocked, as a large campaign's may.
  await app.electron.evaluate(({ app, BrowserWindow }) => {
    const exit = app.exit.bind(app)
    return new Promise((closed) => {
      app.exit = () => closed(void app.once('second-instance', () => setTimeout(exit, 300)))
      BrowserWindow.getAllWindows()[0]!.close()
    })
  })

  const file = app.writeCampaign([], 'The next game')
  const next = spawn(electronBinary(), [...sandboxSwitches(), ROOT, file], { env: app.env, stdio: 'ignore' })
  const ended = once(next, 'exit')
  try {
    const recent = () => readFileSync(join(app.dataFolder, 'recent.json'), 'utf8')
    await expect.poll(recent, { timeout: 30_000 }).toContain('The next game')
    expect(next.exitCode).toBeNull()
  } finally {
    next.kill('SIGKILL')
    await ended
  }
  expect(nameInFile(app)).toBe('Last word')
})

test('a crashed page loads again with nothing lost', async ({ app }) => {
  const page = await app.launch({ records: [] })
  await rename(page, 'Before the crash')
  // Playwright gives up on a page that has crashed, so the window is watched from the main process.
  await app.electron.evaluate(({ webContents }) => {
    process.kill(webContents.getAllWebContents()[0]!.getOSProcessId(), 'SIGKILL')
  })
  const title = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getTitle())
  await expect.poll(title).toContain('Before the crash')
})

test('going to sleep, or the end of a Windows session, brings the file up to date', async ({ app }) => {
  const page = await app.launch({ records: [] })
  // With timers stopped, as they are in sleep, the usual rewrite after a pause cannot be what saves it.
  await app.electron.evaluate(
    () => Object.assign(globalThis, { setTimeout: () => setInterval(() => 0, 1e9) }) && null,
  )
  await rename(page, 'Fast asleep')
  await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'))
  await expect.poll(() => nameInFile(app)).toBe('Fast asleep')

  await rename(page, 'Signed out')
  await (await gmWindow(app)).evaluate((it) => it.emit('query-session-end'))
  await expect.poll(() => nameInFile(app)).toBe('Signed out')
})

const ENDINGS: Record<string, (app: App) => Promise<unknown>> = {
  'closing the window': async (app) =>
    (await gmWindow(app)).evaluate((it) => void setImmediate(() => it.close())),
  quitting: (app) => app.electron.evaluate(({ app }) => void setImmediate(() => app.quit())),
  // Windows has no such signal: it tells the window, as in the test above.
  ...(process.platform !== 'win32' && {
    'the system’s shutting down': async (app: App) => app.electron.process().kill('SIGTERM'),
  }),
}

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`${ending} keeps the text being typed, and ends the players’ window too`, async ({ app }) => {
    const page = await app.launch({ records: [] })
    await app.playerWindow(() => call(page, 'player:open', { screenId: null }))
    await page.keyboard.press('ControlOrMeta+n')
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Half a nam')
    const exited = once(app.electron.process(), 'exit')
    await end(app)
    expect(await exited).toEqual([0, null])
    expect(app.savedRecords()).toContainEqual(expect.objectContaining({ name: 'Half a nam' }))
  })
}

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`${ending} ends the app although a hidden window opens meanwhile, as the printer’s may`, async ({
    app,
  }) => {
    await rename(await app.launch({ records: [] }), 'Last word')
    await app.electron.evaluate(({ BrowserWindow }) => {
      const gm = BrowserWindow.getAllWindows()[0]!
      gm.once('closed', () => new BrowserWindow({ show: false }))
    })
    const exited = once(app.electron.process(), 'exit')
    await end(app)
    expect(await exited).toEqual([0, null])
    expect(nameInFile(app)).toBe('Last word')
  })
}

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`${ending} keeps a change that is still waiting for its frame`, async ({ app }) => {
    const page = await app.launch({ records: [newCharacter('ana', { name: 'Ana' })] })
    await page.getByRole('textbox', { name: 'GM notes' }).click()
    await page.evaluate(
      () => void Object.assign(window, { requestAnimationFrame: () => 0, setTimeout: () => 0 }),
    )
    await page.keyboard.type('Last')
    expect(await page.evaluate(() => document.querySelector('.save-state')?.textContent)).toBe('Saving')
    const exited = once(app.electron.process(), 'exit')
    await end(app)
    await exited
    expect(app.savedRecords()).toContainEqual(expect.objectContaining({ notes: 'Last' }))
  })
}

test('a campaign that has been moved is found from the dialog that says so', async ({ app }) => {
  await app.launch({ records: [newCharacter('a', { name: 'Ada' })] })
  await app.quit()
  const moved = join(app.folder, 'Moved.tarafore')
  renameSync(app.campaignFile, moved)
  const page = await app.launch()
  await app.answerDialog(moved)
  await page.getByRole('button', { name: 'Find the file…' }).click()
  await expect(page.getByRole('option', { name: 'Ada' })).toBeVisible()
})
