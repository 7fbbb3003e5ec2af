import type { Display } from '@shared/player/display'
import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import { bridge } from '../state/bridge'
import { campaign, watchCampaign } from '../state/campaign'
import { notify } from '../state/notices'
import { useView } from '../state/view'

/** What the GM has chosen for each kind of display, and which of them is up. */
export interface Showing {
  open: boolean
  type: Display['type']
  encounterId: string | null
  characterId: string | null
  noteId: string | null
}

/** Kept through a reload of the GM's window, which the players' window outlives. */
export const useShowing = create(
  persist<Showing>(
    () => ({ open: false, type: 'fight', encounterId: null, characterId: null, noteId: null }),
    {
      name: 'player-display',
      storage: createJSONStorage(() => sessionStorage),
    },
  ),
)

export function displayOf({ type, encounterId, characterId, noteId }: Showing): Display {
  if (type === 'fight' && encounterId) return { type, encounterId }
  if (type === 'portrait' && characterId) return { type, characterId }
  if (type === 'handout' && noteId) return { type, noteId }
  return { type: 'blank' }
}

async function sendDisplay(): Promise<void> {
  const result = await bridge.call('player:show', displayOf(useShowing.getState()))
  if (!result.ok) notify(result.message, 'problem')
}

export async function openPlayerWindow(screenId: number | null): Promise<void> {
  await sendDisplay()
  const result = await bridge.call('player:open', { screenId })
  if (!result.ok) notify(`The player display could not open. ${result.message}`, 'problem')
}

/** Preparing the next encounter, or rereading an old one, does not change what the players see. */
function followFight(): void {
  const { encounterId } = useView.getState()
  const fight = campaign.get('encounter', encounterId ?? '')?.fight
  if (fight && !fight.over && encounterId !== useShowing.getState().encounterId)
    useShowing.setState({ encounterId })
}

// From the first time that the controls open, and on while they are closed.
bridge.listen('player:window', ({ open }) => useShowing.setState({ open }))
useShowing.subscribe(() => void sendDisplay())
useView.subscribe(followFight)
watchCampaign(followFight)
followFight()
