import type { CallName, Handlers } from '@shared/ipc/contract'
import type { Regions } from '@shared/pictures/region'
import { picturesInView } from '@shared/pictures/uses'
import type { Display } from '@shared/player/display'
import type { playerView, PlayerView } from '@shared/player/view'
import { isSame } from '@shared/same'
import type { Desk } from '../campaigns/desk-contract'
import type { Host } from './desktop-host'
import type { WindowFiles } from './window-files'

type PlayerCall = Extract<CallName, `player:${string}`>

/** The players' window is sent what `playerView` allows, and nothing else. */
export function playerHandlers(desk: Desk, host: Host, files: WindowFiles): Handlers<PlayerCall> {
  const { playerWindow } = host
  let chosen: { display: Display; key: string | null } | null = null
  /** The view from before the GM began to type, which stands until they have finished. */
  let frozen: { view: PlayerView; key: string | null } | null = null
  let sent = ''
  let latest: PlayerView = { type: 'blank' }
  let regions: Regions = {}
  /** It brings the Markdown libraries, so it is loaded when the window is first opened. */
  let viewOf: typeof playerView | undefined

  /** A copy of a campaign has the same ids, and other secrets under them. */
  const current = (): Display => (chosen?.key === desk.key() ? chosen.display : { type: 'blank' })

  function viewNow(): PlayerView {
    if (frozen?.key === desk.key()) return frozen.view
    const campaign = desk.campaign()
    return campaign && viewOf ? viewOf(campaign, current()) : { type: 'blank' }
  }

  function refresh(): void {
    if (!playerWindow.isOpen()) return
    latest = viewNow()
    files.shownToPlayers = picturesInView(latest)
    send()
  }

  function send(): void {
    const zoomed = Object.entries(regions).filter(([file]) => files.shownToPlayers.has(file))
    const view = zoomed.length > 0 ? { ...latest, regions: Object.fromEntries(zoomed) } : latest
    // Sending the same view again would tell the players that something had happened out of sight.
    const text = JSON.stringify(view)
    if (text !== sent) playerWindow.show(view)
    sent = text
  }

  // Later, so that the answer to a change never waits for the players' view.
  desk.watch(() => playerWindow.isOpen() && setImmediate(refresh))
  playerWindow.watch(() => {
    sent = ''
    files.shownToPlayers = new Set()
    refresh()
    host.tell('player:window', { open: playerWindow.isOpen() })
  })

  return {
    'player:screens': () => playerWindow.screens(),
    'player:open': async ({ screenId }) => {
      viewOf = (await import('@shared/player/view')).playerView
      await playerWindow.open(screenId)
      return null
    },
    'player:close': () => {
      playerWindow.close()
      return null
    },
    'player:shown': () => (playerWindow.isOpen() ? current() : null),
    'player:look': (looked) => {
      regions = looked
      if (playerWindow.isOpen()) send()
      return null
    },
    'player:hold': (hold) => {
      frozen = hold && viewOf ? { view: viewNow(), key: desk.key() } : null
      refresh()
      return null
    },
    'player:show': (display) => {
      // A window that has reloaded repeats its choice. Only a new one is the GM's doing.
      if (!isSame(display, current())) frozen = null
      chosen = { display, key: desk.key() }
      refresh()
      return null
    },
  }
}
