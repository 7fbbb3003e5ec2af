import type { Handlers } from '@shared/ipc/contract'
import type { Display } from '@shared/player/display'
import { playerView } from '@shared/player/view'
import type { Desk } from '../campaigns/desk-contract'
import type { Host } from './desktop-host'

type PlayerCall = 'player:screens' | 'player:open' | 'player:close' | 'player:show' | 'player:shown'

/** The players' window is sent what `playerView` allows, and nothing else. */
export function playerHandlers(desk: Desk, host: Host): Handlers<PlayerCall> {
  const { playerWindow } = host
  let chosen: { display: Display; key: string | null } | null = null
  let sent = ''

  /** A copy of a campaign has the same ids, and other secrets under them. */
  const current = (): Display => (chosen?.key === desk.key() ? chosen.display : { type: 'blank' })

  function refresh(): void {
    if (!playerWindow.isOpen()) return
    const campaign = desk.campaign()
    const view = campaign ? playerView(campaign, current()) : { type: 'blank' as const }
    // Sending the same view again would tell the players that something had happened out of sight.
    const text = JSON.stringify(view)
    if (text !== sent) playerWindow.show(view)
    sent = text
  }

  // Later, so that the answer to a change never waits for the players' view.
  desk.watch(() => playerWindow.isOpen() && setImmediate(refresh))
  playerWindow.watch(() => {
    sent = ''
    refresh()
    host.tell('player:window', { open: playerWindow.isOpen() })
  })

  return {
    'player:screens': () => playerWindow.screens(),
    'player:open': async ({ screenId }) => {
      await playerWindow.open(screenId)
      return null
    },
    'player:close': () => {
      playerWindow.close()
      return null
    },
    'player:shown': () => (playerWindow.isOpen() ? current() : null),
    'player:show': (display) => {
      chosen = { display, key: desk.key() }
      refresh()
      return null
    },
  }
}
