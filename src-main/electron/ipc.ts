import type { Handlers, News } from '@shared/ipc/contract'
import { ipcMain, type BrowserWindow } from 'electron'
import { answer } from '../answer'
import { GM_PAGE } from './gm-window'

/** Answers the GM's page, in the GM's window, and nobody else. */
export function answerCalls(window: BrowserWindow, handlers: Handlers): void {
  const contents = window.webContents
  ipcMain.handle('call', ({ sender, senderFrame }, name: unknown, input: unknown) => {
    // A page that is closing has lost its frame, and its last changes still count.
    const trusted = sender === contents && (senderFrame?.url.startsWith(GM_PAGE) ?? true)
    if (!trusted) return { ok: false, message: 'Only the GM’s window may call.' }
    return answer(handlers, name, input)
  })
}

export function tell<N extends keyof News>(window: BrowserWindow, name: N, news: News[N]): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(`news:${name}`, news)
}
