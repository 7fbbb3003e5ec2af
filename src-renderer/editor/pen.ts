import type { EditorState, Line, Range } from '@codemirror/state'
import { Decoration, type WidgetType } from '@codemirror/view'
import { isOpen } from './caret'

export interface Stretch {
  from: number
  to: number
}

const HIDDEN = Decoration.replace({})

/** Gathers the decorations for a stretch of the text that is in view. */
export class Pen {
  readonly ranges: Range<Decoration>[] = []

  constructor(
    readonly state: EditorState,
    readonly inView: Stretch,
  ) {}

  isOpen({ from, to }: Stretch): boolean {
    return isOpen(this.state, from, to)
  }

  text({ from, to }: Stretch): string {
    return this.state.sliceDoc(from, to)
  }

  lineAt(at: number): Line {
    return this.state.doc.lineAt(at)
  }

  /** Those of a stretch that are in view. */
  *linesOf({ from, to }: Stretch): Generator<Line> {
    for (let at = Math.max(from, this.inView.from); at <= Math.min(to, this.inView.to);) {
      const line = this.lineAt(at)
      yield line
      at = line.to + 1
    }
  }

  lines(stretch: Stretch, className: string, attributes?: Record<string, string>): void {
    for (const { from } of this.linesOf(stretch))
      this.ranges.push(Decoration.line({ class: className, attributes }).range(from))
  }

  mark({ from, to }: Stretch, className: string, tagName?: string): void {
    if (from < to) this.ranges.push(Decoration.mark({ class: className, tagName }).range(from, to))
  }

  /** Markdown's own marks: faint while the caret is in what they belong to, and otherwise gone. */
  syntax(marks: Stretch, owner: Stretch): void {
    if (this.isOpen(owner)) this.mark(marks, 'md-syntax')
    else if (marks.from < marks.to) this.ranges.push(HIDDEN.range(marks.from, marks.to))
  }

  replace({ from, to }: Stretch, widget: WidgetType): void {
    this.ranges.push(Decoration.replace({ widget }).range(from, to))
  }

  after({ to }: Stretch, widget: WidgetType): void {
    this.ranges.push(Decoration.widget({ widget, side: 1 }).range(to))
  }
}
