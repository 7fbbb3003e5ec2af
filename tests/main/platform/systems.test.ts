import { execFileSync } from 'node:child_process'
import { Dirent, mkdirSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { paperIn } from '@shared/print/paper'
import type { BrowserWindow } from 'electron'
import { afterEach, expect, test, vi } from 'vitest'
import { listFolder } from '../../../src-main/cli/list-folder'
import { documentsFolder, systemDocuments } from '../../../src-main/documents'
import { isFullScreen, isWayland, setFullScreen } from '../../../src-main/electron/full-screen'
import { Rig } from '../campaigns/rig'

vi.mock('node:child_process', () => ({ execFileSync: vi.fn() }))
afterEach(() => vi.restoreAllMocks())

test('a campaign is listed although its folder’s listing calls it a link, as in OneDrive', async () => {
  vi.spyOn(Dirent.prototype, 'isFile').mockReturnValue(false)
  const rig = new Rig()
  mkdirSync(join(rig.campaigns, 'A folder.tarafore'))
  rig.hasDialogs = false
  expect((await rig.launch(null)).recent.map(({ path }) => path)).toEqual([rig.file])
})

test('Documents is found where Windows or a Linux desktop has moved it', () => {
  const moved = 'C:\\Users\\Юля\\OneDrive\\Документы'
  vi.mocked(execFileSync).mockReturnValue(`${Buffer.from(moved).toString('base64')}\r\n`)
  expect(systemDocuments('win32')).toBe(moved)

  const { folder } = new Rig()
  writeFileSync(
    join(folder, 'user-dirs.dirs'),
    '# XDG_DOCUMENTS_DIR="/old"\nXDG_DOCUMENTS_DIR="$HOME/Dokumente"\n',
  )
  expect(systemDocuments('linux', { XDG_CONFIG_HOME: folder }, '/home/gm')).toBe('/home/gm/Dokumente')
})

test('where the system has no Documents, the one in the home folder is used', () => {
  const fail = () => {
    throw new Error("Failed to get 'documents' path")
  }
  for (const ask of [fail, () => '']) expect(documentsFolder(ask)).toBe(join(homedir(), 'Documents'))
})

test('the paper goes by the country', () => {
  expect(['US', 'CA', 'CL', 'GB', 'BR', undefined].map(paperIn).join()).toBe('letter,letter,letter,a4,a4,a4')
})

test.each([
  ['darwin', { native: false, simple: true }],
  ['win32', { native: true, simple: false }],
] as const)('full screen on %s is of the kind that leaves other screens alone', (platform, expected) => {
  const state = { native: false, simple: false }
  const window = {
    isFullScreen: () => state.native,
    isSimpleFullScreen: () => state.simple,
    setFullScreen: (full: boolean) => (state.native = full),
    setSimpleFullScreen: (full: boolean) => (state.simple = full),
  } as unknown as BrowserWindow
  setFullScreen(window, true, platform)
  expect([state, isFullScreen(window, platform)]).toEqual([expected, true])
})

test('a Wayland session counts as one unless X11 was asked for', () => {
  const session = { XDG_SESSION_TYPE: 'wayland' }
  expect([isWayland('', session), isWayland('x11', session), isWayland('', {})]).toEqual([true, false, false])
})

test('a folder of notes is read whole although its listing calls everything a link', async () => {
  for (const kind of ['isFile', 'isDirectory'] as const)
    vi.spyOn(Dirent.prototype, kind).mockReturnValue(false)
  const { entries, leftOut } = await listFolder(new Rig().folder)
  expect([entries.map(({ path }) => path), leftOut]).toEqual([['campaigns/Saga.tarafore'], []])
})
