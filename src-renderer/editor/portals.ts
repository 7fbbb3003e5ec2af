import { Facet } from '@codemirror/state'
import type { Block } from './structure'

/** What a widget shows. One with no `kind` is within a line. */
export interface Piece {
  kind?: Block['kind']
  /** With the ids of its links. */
  source: string
}

interface Portal extends Piece {
  key: number
  element: HTMLElement
}

/** CodeMirror makes an empty element for each widget in view, and React draws into those that are listed here. */
export class Portals {
  private readonly byElement = new Map<HTMLElement, Portal>()
  private listed: Portal[] | null = null
  private listener: (() => void) | null = null
  private lastKey = 0

  readonly all = (): Portal[] => (this.listed ??= [...this.byElement.values()])

  readonly watch = (listener: () => void): (() => void) => {
    this.listener = listener
    return () => (this.listener = null)
  }

  set(element: HTMLElement, piece: Piece | null): void {
    const key = this.byElement.get(element)?.key ?? ++this.lastKey
    if (piece) this.byElement.set(element, { ...piece, key, element })
    else this.byElement.delete(element)
    this.listed = null
    this.listener?.()
  }
}

export const portals = Facet.define<Portals, Portals>({ combine: ([own]) => own ?? new Portals() })
