import { DISMISSED } from '@shared/ipc/socket'
import type { WebSocket } from 'ws'
import type { PlayerWindow } from '../handlers/desktop-host'
import type { WindowFiles } from '../handlers/window-files'
import { pageFile, type PageFile } from '../pages'
import type { GmTab } from './gm-tab'
import { openSite, type Site } from './site'

/** Stands in for Electron's preload, ahead of the page's own script. */
const FEED = '<script type="module" src="./assets/player-socket.js"></script>'

function playerFile(path: string): PageFile | null {
  const file = pageFile('player.html', path)
  if (!file || path !== '') return file
  return { ...file, body: Buffer.from(file.body.toString().replace('<script', `${FEED}<script`)) }
}

/** The players' page has its own port and token, so it shares neither storage nor calls with the GM's. */
export function createPlayerTab(gmTab: GmTab, files: WindowFiles): PlayerWindow & { stop(): Promise<void> } {
  const sockets = new Set<WebSocket>()
  let site: Promise<Site> | undefined
  let changed = (): void => undefined

  function connected(socket: WebSocket): void {
    sockets.add(socket)
    socket.on('message', () => socket.terminate())
    socket.on('close', () => {
      sockets.delete(socket)
      changed()
    })
    changed()
  }

  function close(): void {
    for (const socket of sockets) socket.close(DISMISSED)
  }

  return {
    // A browser does not let a page choose a screen.
    screens: () => [],
    async open() {
      site ??= openSite({
        maxPayload: 1,
        file: (path) => playerFile(path) ?? files.forPlayers(path),
        connected,
      })
      const { address } = await site
      close()
      gmTab.send({ type: 'open', url: address })
    },
    close,
    isOpen: () => sockets.size > 0,
    show: (view) => sockets.forEach((socket) => socket.send(JSON.stringify(view))),
    watch: (listener) => void (changed = listener),
    stop: async () => (await site)?.close(),
  }
}
