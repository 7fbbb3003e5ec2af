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
  /** Works the test out again after the character changes, until the dice are thrown. Null closes the request. */
  restate?: () => Test | null
  /** What the GM should know before rolling; empty where there is nothing. */
  caution?: () => string
  /** Whether Celestial energy may be spent on it, which the rules allow only for steering or ending an eruption. */
  celestialHelps?: boolean
  /**
   * For a roll that can end the roller's eruption. Spending their last Primal would ordinarily end it before the dice
   * are thrown; with this set it does not. It is the merge key that makes the spending and the result one Undo step.
   */
  stake?: string
  /** Called once, with the final result. Use only whether it succeeded: Karma is offered only where it would change that. */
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

/** Returns a function that closes the panel opened last. It does nothing if that panel has been opened anew since. */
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
