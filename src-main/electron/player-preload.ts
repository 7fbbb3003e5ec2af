import type { PlayerView } from '@shared/player/view'
import { contextBridge, ipcRenderer } from 'electron'

let current: PlayerView | undefined
ipcRenderer.on('view', (_event, view: PlayerView) => (current = view))

contextBridge.exposeInMainWorld('taraforePlayer', {
  listen(listener: (view: PlayerView) => void): void {
    if (current) listener(current)
    ipcRenderer.on('view', (_event, view: PlayerView) => listener(view))
  },
})
