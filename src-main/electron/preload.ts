import type { PreloadedBridge } from '@shared/ipc'
import { contextBridge, ipcRenderer } from 'electron'

const call = (...question: unknown[]): Promise<never> =>
  ipcRenderer.invoke('call', ...question) as Promise<never>

/** The page's first question is asked for it, so that the main process answers while the page's script loads. */
const askedAhead = [call('campaign:current', null)]
ipcRenderer.once('news:campaign:replaced', () => void askedAhead.pop())

const bridge: PreloadedBridge = {
  call: (name: string, ...input: unknown[]) =>
    (name === 'campaign:current' && askedAhead.pop()) || call(name, ...input),
  listen(name, listener) {
    // The event stays here: it would hand the page all of ipcRenderer.
    const pass = (_event: unknown, news: Parameters<typeof listener>[0]): void => listener(news)
    ipcRenderer.on(`news:${name}`, pass)
    return () => void ipcRenderer.removeListener(`news:${name}`, pass)
  },
}

// Each listening component adds one.
ipcRenderer.setMaxListeners(0)
contextBridge.exposeInMainWorld('tarafore', bridge)
