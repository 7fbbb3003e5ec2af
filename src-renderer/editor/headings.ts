import type { EditorState } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { isBlockFor, isHeadingFor } from '@shared/notes/headings'
import { withLinksInWords } from '@shared/notes/wiki-links'
import { campaign } from '../state/campaign'
import { blocks } from './blocks'
import { treeOf } from './dialect'

export interface Heading {
  level: number
  words: string
  /** The end of its line. */
  at: number
}

/** Enough for the longest note. */
const PARSE_MS = 5000

export function headingsOf(state: EditorState): Heading[] {
  const headings: Heading[] = []
  treeOf(state, state.doc.length, PARSE_MS).iterate({
    enter({ name, from }) {
      const level = Number(/Heading(\d)$/.exec(name)?.[1])
      if (!level || from < state.field(blocks).bodyStart) return name !== 'Paragraph'
      const at = state.doc.lineAt(from).to
      const words = withLinksInWords(state.sliceDoc(from, at), campaign).replace(
        /^#+|\s#+\s*$|[*`]|==|~~/g,
        '',
      )
      headings.push({ level, words: words.trim(), at })
      return false
    },
  })
  return headings.filter(({ words }) => words)
}

/** Where a link's heading or `^block` is. */
export function placeOfHeading(state: EditorState, heading: string): number | undefined {
  if (!heading.startsWith('^')) return headingsOf(state).find(({ words }) => isHeadingFor(words, heading))?.at
  const index = [...state.doc.iterLines()].findIndex((line) => isBlockFor(line, heading))
  return index < 0 ? undefined : state.doc.line(index + 1).to
}

/** Brings a place to the top of the page, and leaves the caret there. */
export function goToPlace(view: EditorView, at: number): void {
  view.dispatch({
    selection: { anchor: at },
    effects: EditorView.scrollIntoView(view.state.doc.lineAt(at).from, { y: 'start' }),
  })
}
