import type { Bridge } from '@shared/ipc'
import { contextBridge, ipcRenderer } from 'electron'

const call: Bridge['call'] = (name, input) => ipcRenderer.invoke('call', name, input)

/** The page's first question is asked for it, so that the main process answers while the page's script loads. */
const askedAhead: Promise<unknown>[] = [call('campaign:current', null)]
ipcRenderer.once('news:campaign:replaced', () => askedAhead.pop())

const bridge: Bridge = {
  call: (name, input) => ((name === 'campaign:current' && askedAhead.pop()) || call(name, input)) as never,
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
