import type { Display } from '@shared/player/display'
import { create } from 'zustand'
import { useDesk } from '../campaigns/desk'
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

const NOTHING_CHOSEN = { encounterId: null, characterId: null, noteId: null }

// The players' window outlives a reload of the GM's, and in a browser a closed tab.
const asked = await bridge.call('player:shown', null)
const shown = asked.ok ? asked.value : null

export const useShowing = create<Showing>(() => ({
  open: shown !== null,
  type: 'fight',
  ...NOTHING_CHOSEN,
  ...shown,
}))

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
useDesk.subscribe(({ key }, before) => {
  if (key === before.key) return
  // A copy of a campaign has the same ids.
  useShowing.setState(NOTHING_CHOSEN)
  followFight()
})
useView.subscribe(followFight)
watchCampaign(followFight)
followFight()
