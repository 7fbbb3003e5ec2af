import { afterEach, expect, test, vi } from 'vitest'

afterEach(() => void vi.unstubAllGlobals())

test.each([
  ['Windows', { key: '&', code: 'Digit1', ctrlKey: true }, 'CmdOrCtrl+1'],
  ['Windows', { key: "'", code: 'Digit4', ctrlKey: true }, 'CmdOrCtrl+4'],
  ['Windows', { key: '3', code: 'Digit3', ctrlKey: true, shiftKey: true }, 'CmdOrCtrl+3'],
  ['Windows', { key: '#', code: 'Digit3', ctrlKey: true, altKey: true }, 'CmdOrCtrl+Alt+3'],
  ['Windows', { key: 'z', code: 'KeyW', ctrlKey: true }, 'CmdOrCtrl+Z'],
  ['Windows', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'CmdOrCtrl+Z'],
  ['Windows', { key: 'Backspace', code: 'Backspace' }, 'Backspace'],
  ['Windows', { key: 'h', code: 'KeyH', metaKey: true }, 'Super+H'],
  ['Macintosh', { key: 'Backspace', code: 'Backspace' }, 'Delete'],
  ['Macintosh', { key: 'h', code: 'KeyH', ctrlKey: true }, 'Control+H'],
  ['Macintosh', { key: 'é', code: 'Digit2', metaKey: true }, 'CmdOrCtrl+2'],
])('on %s, %j is %s', async (userAgent, press, keys) => {
  vi.resetModules()
  vi.stubGlobal('navigator', { userAgent })
  const { acceleratorOf } = await import('../../src-renderer/ui/keys')
  expect(acceleratorOf(press as KeyboardEvent)).toBe(keys)
})
