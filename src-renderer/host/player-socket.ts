import { DISMISSED } from '@shared/ipc/socket'
import type { PlayerView } from '@shared/player/view'
import { openSocket } from './open-socket'

// What Electron's preload gives the players' page, for the browser fallback.

const listeners: ((view: PlayerView) => void)[] = []
let current: PlayerView | undefined

const socket = openSocket()
socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
  current = JSON.parse(data) as PlayerView
  for (const listener of listeners) listener(current)
})
socket.addEventListener('close', ({ code }) => {
  for (const listener of listeners) listener({ type: 'blank' })
  if (code === DISMISSED) window.close()
})

Object.assign(window, {
  taraforePlayer: {
    listen(listener: (view: PlayerView) => void): void {
      listeners.push(listener)
      if (current) listener(current)
    },
  },
})
