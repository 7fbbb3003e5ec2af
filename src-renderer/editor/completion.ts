import {
  autocompletion,
  completionStatus,
  pickedCompletion,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { EditorState, Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { newCharacter } from '@shared/campaign/character'
import { newEncounter } from '@shared/campaign/encounter'
import { KINDS } from '@shared/campaign/kinds'
import { fold } from '@shared/fold'
import { linkSuggestions, openLinkAt, type OpenLink } from '@shared/notes/completion'
import { headingsIn } from '@shared/notes/headings'
import { labelOf } from '@shared/notes/links'
import { textsOf, type PageRecord } from '@shared/notes/pages'
import { targetByLabel } from '@shared/notes/resolve'
import { displayName } from '@shared/rules/sheet'
import { noteForLink } from '../links/follow'
import { campaign } from '../state/campaign'
import { noteNewCharacters } from '../state/new-characters'
import { newId } from '../state/random'
import { nodeAround } from './dialect'
import { textPlace } from './place'
import { brings } from './stored-text'

const SUGGESTED = 7

interface Choice {
  label: string
  detail: string
  /** What goes between the brackets. */
  written: string
  target: () => PageRecord
}

function headingChoices(query: string, fromId: string): Choice[] {
  const cut = query.lastIndexOf('#')
  const target = cut >= 0 && targetByLabel({ label: query.slice(0, cut) || '#', fromId }, campaign)
  if (!target) return []
  return textsOf(target)
    .flatMap(headingsIn)
    .map(({ words }) => words.replace(/[[\]|#*`]/g, '').trim())
    .filter((words) => fold(words).includes(fold(query.slice(cut + 1))))
    .slice(0, SUGGESTED)
    .map((words) => ({
      label: words,
      detail: 'heading',
      written: query.slice(0, cut + 1) + words,
      target: () => target,
    }))
}

function newChoices(query: string, fromId: string): Choice[] {
  const name = query.trim()
  if (!name || targetByLabel({ label: name, fromId }, campaign)) return []
  const character = (): PageRecord => {
    const id = newId()
    noteNewCharacters([id])
    return newCharacter(id, { name })
  }
  const makers = {
    note: () => noteForLink({ label: name, fromId }),
    character,
    encounter: () => newEncounter(newId(), { name }),
  }
  return Object.entries(makers).map(([noun, target]) => ({
    label: name,
    detail: `new ${noun}`,
    written: name,
    target,
  }))
}

function choicesFor(query: string, fromId: string, isWholeName: boolean): Choice[] {
  const headings = headingChoices(query, fromId)
  if (headings.length > 0) return headings
  const found = linkSuggestions(campaign, query, SUGGESTED).map((target) => ({
    label: displayName(target),
    detail: KINDS[target.kind].noun,
    written: labelOf(target),
    target: () => target,
  }))
  return isWholeName ? [...found, ...newChoices(query, fromId)] : found
}

const completionOf = (
  { label, detail, written, target }: Choice,
  { start, end, tail = '' }: OpenLink,
): Completion => ({
  label,
  detail,
  apply(view, completion) {
    const [picked, insert] = [target(), `[[${written}${tail}]]`]
    view.dispatch({
      changes: { from: start, to: end, insert },
      selection: { anchor: start + insert.length },
      userEvent: 'input.complete',
      annotations: [
        pickedCompletion.of(completion),
        brings.of({ picked, records: campaign.find(picked.id) ? [] : [picked] }),
      ],
    })
  },
})

function linkBeingTyped(state: EditorState, at: number): OpenLink | null {
  const line = state.doc.lineAt(at)
  const open = openLinkAt(line.text, at - line.from)
  if (!open || nodeAround(state, at, 'FencedCode') || nodeAround(state, at, 'InlineCode')) return null
  return { ...open, start: line.from + open.start, end: line.from + open.end }
}

function suggest({ state, pos }: CompletionContext): CompletionResult | null {
  const link = linkBeingTyped(state, pos)
  if (!link) return null
  const isWholeName = /^(?:$|\||\]\])/.test(state.sliceDoc(pos, link.end))
  return {
    from: link.start,
    options: choicesFor(link.query, state.facet(textPlace).id, isWholeName).map((choice) =>
      completionOf(choice, link),
    ),
    filter: false,
    // At once, or a quick Enter would find the list waiting, and start a new line.
    update: (_last, _from, _to, context) => suggest(context),
  }
}

/** The library's own way is to ask after every key, which updates the editor a second time. */
const openInLinks = EditorView.updateListener.of(({ view, state, transactions }) => {
  const isTyped = transactions.some((change) => change.isUserEvent('input.type'))
  if (isTyped && !completionStatus(state) && linkBeingTyped(state, state.selection.main.head))
    startCompletion(view)
})

export const linkCompletion: Extension = [
  autocompletion({ override: [suggest], icons: false, interactionDelay: 0, activateOnTyping: false }),
  openInLinks,
]
