import type { PrintSubject } from '@shared/print/job'
import type { Modifier, Topic } from '@shared/rules/modifiers'
import type { Test, TestResult } from '@shared/rules/tests'
import { create } from 'zustand'

/** A test that a screen hands to the dice tray. */
export interface TrayRequest {
  title: string
  /** Whose Karma and energy can be spent on it. */
  characterId: string | null
  acting: Modifier[]
  /** Absent where the GM picks the difficulty or the opponent in the tray. */
  resisting?: Modifier[]
  /** The test as it is now, until the dice are thrown; null once it no longer applies. */
  restate?: () => Test | null
  /** What the GM should know before rolling; empty where there is nothing. */
  caution?: () => string
  /** Celestial helps only to steer and to come down. */
  celestialHelps?: boolean
  /** For a roll that may end the roller's eruption, so their last Primal must not end it first: the merge key of the spending. */
  stake?: string
  /** Called once, when the result stands. Only its success may count: Karma is offered for nothing else. */
  onSettled?: (result: TestResult) => void
}

/** Each feature's dialogs and drawers, with their props: features open each other's through here, not by import. */
export interface PanelProps {
  about: object
  armoury: object
  backups: object
  dice: { request?: TrayRequest }
  'end-fight': { encounterId: string }
  export: { characterIds?: string[] }
  import: object
  keys: object
  'name-campaign': { purpose: 'new' | 'rename' }
  palette: object
  player: { handoutId?: string }
  print: { subject?: PrintSubject }
  'quick-npc': object
  rehearsal: { encounterId: string }
  rules: { topic?: Topic }
}
export type PanelName = keyof PanelProps

export interface OpenPanel {
  name: PanelName
  props: object
  /** Each request starts its panel afresh. */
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

/** A way to close the panel that was opened last, which leaves alone any that has since taken its place. */
export function closerOfLatest(): () => void {
  const latest = serial
  return () => usePanels.setState(({ open }) => ({ open: open.filter((panel) => panel.serial !== latest) }))
}

export function togglePanel(name: 'dice' | 'rules' | 'player' | 'palette' | 'keys'): void {
  if (usePanels.getState().open.some((panel) => panel.name === name)) closePanel(name)
  else openPanel(name, {})
}

/** The props of a panel's component. */
export type Panel<N extends PanelName> = PanelProps[N] & { onClose: () => void }
