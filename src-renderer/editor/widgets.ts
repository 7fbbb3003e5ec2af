import { WidgetType, type EditorView } from '@codemirror/view'
import { portals, type Piece, type Portals } from './portals'
import type { Block } from './structure'
import { tickAt } from './tasks'

const drawnBy = new WeakMap<HTMLElement, Portals>()

/** A link, a picture or an entity, within a line. */
export class PieceWidget extends WidgetType {
  constructor(protected readonly piece: Piece) {
    super()
  }

  override eq({ piece }: PieceWidget): boolean {
    return piece.source === this.piece.source && piece.kind === this.piece.kind
  }

  toDOM(view: EditorView): HTMLElement {
    const element = document.createElement(this.piece.kind ? 'div' : 'span')
    element.className = 'md-widget'
    this.updateDOM(element, view)
    return element
  }

  /** In the same element, so that a task that is ticked keeps the focus. */
  override updateDOM(element: HTMLElement, view: EditorView): boolean {
    drawnBy.set(element, view.state.facet(portals))
    drawnBy.get(element)?.set(element, this.piece)
    return true
  }

  override destroy(element: HTMLElement): void {
    drawnBy.get(element)?.set(element, null)
  }

  /** A file may be dropped anywhere on the text. */
  override ignoreEvent({ type }: Event): boolean {
    return type !== 'drop'
  }
}

const LINE = { pixels: 28, letters: 100 }

export class BlockWidget extends PieceWidget {
  constructor(kind: Block['kind'], source: string) {
    super({ kind, source })
  }

  override get estimatedHeight(): number {
    const lines = this.piece.source.split('\n').map(({ length }) => Math.ceil(length / LINE.letters))
    return this.piece.kind === 'properties' ? 0 : lines.reduce((sum, count) => sum + count) * LINE.pixels
  }

  override toDOM(view: EditorView): HTMLElement {
    const element = super.toDOM(view)
    // CodeMirror measures it before React has filled it.
    element.style.setProperty('--estimate', `${this.estimatedHeight}px`)
    return element
  }
}

/** A list item's bullet or number, or with `isDone` its box. */
export class MarkerWidget extends WidgetType {
  constructor(
    private readonly text: string,
    private readonly isDone: boolean | null,
  ) {
    super()
  }

  override eq({ text, isDone }: MarkerWidget): boolean {
    return text === this.text && isDone === this.isDone
  }

  toDOM(view: EditorView): HTMLElement {
    const marker = Object.assign(document.createElement('span'), { className: 'md-widget md-marker' })
    if (this.isDone === null) return Object.assign(marker, { textContent: this.text })
    const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: this.isDone })
    box.ariaLabel = 'Done'
    box.addEventListener('change', () => {
      const start = view.posAtDOM(marker)
      tickAt(view, start + view.state.sliceDoc(start, view.state.doc.lineAt(start).to).indexOf('['))
    })
    marker.append(box)
    return marker
  }

  override updateDOM(marker: HTMLElement): boolean {
    const box = marker.querySelector('input')
    if (!box || this.isDone === null) return false
    box.checked = this.isDone
    return true
  }

  override ignoreEvent({ target }: Event): boolean {
    return target instanceof HTMLInputElement
  }
}
