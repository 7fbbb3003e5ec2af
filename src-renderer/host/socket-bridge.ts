import type { Bridge, Result } from '@shared/ipc/contract'
import { DISMISSED, type ToGmTab } from '@shared/ipc/socket'
import { download, openWindow, showPrintDialog } from './errands'
import { openSocket } from './open-socket'

const MOVED = 'Tarafore GM is now open in another tab. Reload this one to work here again.'
const STOPPED =
  'Tarafore GM has stopped, so nothing here is being saved. Start it again and use the new address.'

/** The browser fallback's end of the contract. One socket keeps calls in order, as IPC does. */
export function socketBridge(onLost: (message: string) => void): Bridge {
  const socket = openSocket()
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  const waiting = new Map<number, (result: Result<unknown>) => void>()
  const news = new EventTarget()
  let lastId = 0
  let lost: Result<never> | undefined

  function receive(message: ToGmTab): void {
    switch (message.type) {
      case 'answer':
        waiting.get(message.id)?.(message.result)
        return void waiting.delete(message.id)
      case 'news':
        return void news.dispatchEvent(new CustomEvent(message.name, { detail: message.news }))
      case 'download':
        return download(message.fileName, message.url)
      case 'print':
        return showPrintDialog(message.html)
      case 'open':
        return openWindow(message.url)
    }
  }

  socket.addEventListener('message', ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as ToGmTab))
  socket.addEventListener('close', ({ code }) => {
    lost = { ok: false, message: code === DISMISSED ? MOVED : STOPPED }
    onLost(lost.message)
    for (const settle of waiting.values()) settle(lost)
  })

  return {
    call: (name, input) =>
      new Promise((resolve) => {
        if (lost) return resolve(lost)
        const id = ++lastId
        waiting.set(id, resolve as (result: Result<unknown>) => void)
        void opened.then(() => socket.send(JSON.stringify({ id, name, input })))
      }),
    listen(name, listener) {
      const pass = (event: Event): void => listener((event as CustomEvent<never>).detail)
      news.addEventListener(name, pass)
      return () => news.removeEventListener(name, pass)
    },
  }
}
