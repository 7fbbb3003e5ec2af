import type { Bridge } from '@shared/ipc/contract'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input) as Promise<never>,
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
