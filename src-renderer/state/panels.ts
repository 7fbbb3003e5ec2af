import type { PrintSubject } from '@shared/print/job'
import type { Modifier, Topic } from '@shared/rules/modifiers'
import { create } from 'zustand'

/** A score that a screen hands to the dice tray, where the GM says what it is tested against. */
export interface TrayRequest {
  title: string
  /** Whose Karma and energy can be spent on it. */
  characterId: string | null
  acting: Modifier[]
}

/** Each feature's dialogs and drawers, with their props: features open each other's through here, not by import. */
export interface PanelProps {
  about: object
  armoury: object
  backups: object
  balance: { encounterId: string }
  dice: { request?: TrayRequest }
  'end-fight': { encounterId: string }
  export: { characterIds?: string[] }
  'from-here': { encounterId: string }
  import: object
  jot: object
  keys: object
  'name-campaign': { purpose: 'new' | 'rename' }
  palette: object
  player: { handoutId?: string; contestId?: string }
  print: { subject?: PrintSubject }
  'quick-npc': object
  rehearsal: { encounterId: string }
  rules: { topic?: Topic }
}
export type PanelName = keyof PanelProps

export interface OpenPanel {
  name: PanelName
  props: object
  /** The panel's React key, so that opening it again drops the state that it had. */
  serial: number
}

export const usePanels = create<{ open: OpenPanel[] }>(() => ({ open: [] }))

let serial = 0

export function openPanel<N extends PanelName>(name: N, props: PanelProps[N]): void {
  usePanels.setState(({ open }) => ({
    open: [...open.filter((panel) => panel.name !== name), { name, props, serial: ++serial }],
  }))
}

export function closePanel(name: PanelName): void {
  usePanels.setState(({ open }) => ({ open: open.filter((panel) => panel.name !== name) }))
}

export function togglePanel(name: 'jot' | 'dice' | 'player' | 'palette' | 'keys'): void {
  if (usePanels.getState().open.some((panel) => panel.name === name)) closePanel(name)
  else openPanel(name, {})
}

/** The props of a panel's component. */
export type Panel<N extends PanelName> = PanelProps[N] & { onClose: () => void }
