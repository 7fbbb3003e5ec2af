import type { Display } from '@shared/player/display'
import { isSame } from '@shared/same'
import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import { useRegions } from '../pictures/regions'
import { bridge } from '../state/bridge'
import { campaign, watchCampaign } from '../state/campaign'
import { useDesk } from '../state/desk'
import { notify } from '../state/notices'
import { useView } from '../state/view'
import { markKnown } from './mark-known'

/** What the GM has chosen for each kind of display, and which of them is up. */
export interface Showing {
  open: boolean
  /** Of the campaign that the ids are from: a copy of it has the same ones. */
  key: string | null
  type: Display['type']
  encounterId: string | null
  contestId: string | null
  characterId: string | null
  noteId: string | null
  /** The words of secret names that the GM has let the portrait or handout on show give. */
  allowed: string[]
}

const NOTHING_CHOSEN = { encounterId: null, contestId: null, characterId: null, noteId: null, allowed: [] }

const STORED_AS = 'player-display'

/** Kept through a reload of the GM's window, which the players' window outlives. */
export const useShowing = create(
  persist<Showing>(() => ({ open: false, key: useDesk.getState().key, type: 'fight', ...NOTHING_CHOSEN }), {
    name: STORED_AS,
    storage: createJSONStorage(() => sessionStorage),
  }),
)

export function displayOf({ type, encounterId, contestId, characterId, noteId, allowed }: Showing): Display {
  if (type === 'fight' && encounterId) return { type, encounterId }
  if (type === 'contest' && contestId) return { type, contestId }
  if (type === 'portrait' && characterId) return { type, characterId, allowed }
  if (type === 'handout' && noteId) return { type, noteId, allowed }
  return { type: 'blank' }
}

async function sendDisplay(): Promise<void> {
  const result = await bridge.call('player:show', displayOf(useShowing.getState()))
  if (!result.ok) notify(result.message, 'problem')
}

const sendRegions = (): void => void bridge.call('player:look', useRegions.getState())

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

function followCampaign(): void {
  const { key } = useDesk.getState()
  if (key !== useShowing.getState().key) useShowing.setState({ key, ...NOTHING_CHOSEN })
  followFight()
}

/** The GM's preview, with the players' window closed, shows them nothing. */
function markNewlyShown(now: Showing, before: Showing): void {
  if (now.open && !(before.open && isSame(displayOf(now), displayOf(before)))) markKnown(displayOf(now))
}

async function takeOverDisplay(): Promise<void> {
  const asked = await bridge.call('player:shown', null)
  const shown = asked.ok ? asked.value : null
  // In a browser the players' tab outlives the GM's, and the choices stored with it.
  const isNewTab = sessionStorage.getItem(STORED_AS) === null
  useShowing.setState({ ...(isNewTab && shown), open: shown !== null })
  bridge.listen('player:window', ({ open }) => useShowing.setState({ open }))
  useShowing.subscribe(() => void sendDisplay())
  useShowing.subscribe(markNewlyShown)
  useRegions.subscribe(sendRegions)
  sendRegions()
  useDesk.subscribe(followCampaign)
  useView.subscribe(followFight)
  watchCampaign(followFight)
  followCampaign()
}

/** From the first time that the controls open, and on while they are closed. They wait for this. */
export const displayTakenOver = takeOverDisplay()
