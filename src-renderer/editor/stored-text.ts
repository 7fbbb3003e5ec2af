import { Annotation, EditorState, Transaction, type ChangeSet, type Extension } from '@codemirror/state'
import { EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view'
import type { CampaignRecord } from '@shared/campaign/records'
import { bindLinks, editableBody } from '@shared/notes/binding'
import { pageById, pageLists, type PageRecord } from '@shared/notes/pages'
import { displayName } from '@shared/rules/sheet'
import { campaign, watchCampaign } from '../state/campaign'
import { commit } from '../state/commit'
import { useSaving } from '../state/saving'
import { saveAsTyping } from '../state/typing'
import { fits } from '../ui/fields'
import { canWait } from './caret'
import { linkIds, linkIdsOf, setLinkIds } from './link-ids'
import { changesFromTo } from './outside-changes'
import { forgetTyping } from './own-undo'
import { textIn, textPlace, type TextPlace } from './place'

// Keeps the editor's text and the record's in step, both ways.

const PAUSE_MS = 400
const LONGEST_WAIT_MS = 3000

/** What an edit brings with it: records to commit in the same gesture, and the target of the link that it writes. */
export const brings = Annotation.define<{ records?: CampaignRecord[]; picked?: PageRecord }>()
const fromCampaign = Annotation.define<true>()

/** With the line ends that the editor has. */
function storedAt(place: TextPlace): string | undefined {
  const record = pageById(campaign, place.id)
  return record && textIn(record, place).replace(/\r\n?/g, '\n')
}

const countUnsaved = (more: number): void =>
  useSaving.setState(({ unanswered }) => ({ unanswered: unanswered + more }))

class StoredText {
  private readonly place: TextPlace
  private readonly stopWatching = watchCampaign(() => this.follow())
  /** The editor's text when the two were last in step, and what has been typed since. */
  private agreed: string
  private unsaved: { changes: ChangeSet; since: number } | null = null
  private pages = pageLists(campaign)
  private stored: string | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private isClosed = false

  constructor(private readonly view: EditorView) {
    this.place = view.state.facet(textPlace)
    this.agreed = view.state.doc.toString()
    this.stored = storedAt(this.place)
  }

  noteEdits({ transactions }: ViewUpdate): void {
    const edits = transactions.filter((each) => each.docChanged && !each.annotation(fromCampaign))
    if (edits.length === 0) return
    if (!this.unsaved) countUnsaved(1)
    for (const { changes } of edits)
      this.unsaved = {
        changes: this.unsaved?.changes.compose(changes) ?? changes,
        since: this.unsaved?.since ?? Date.now(),
      }
    if (!edits.every(canWait)) return this.save(edits.at(-1)?.annotation(brings))
    const left = (this.unsaved?.since ?? 0) + LONGEST_WAIT_MS - Date.now()
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.save(), Math.min(PAUSE_MS, left))
  }

  save({ records = [], picked }: { records?: CampaignRecord[]; picked?: PageRecord } = {}): void {
    if (!this.unsaved) return
    const { id, field, label, maxLength } = this.place
    const [record, before] = [pageById(campaign, id), this.stored]
    clearTimeout(this.timer)
    this.unsaved = null
    this.agreed = this.view.state.doc.toString()
    // Whether or not the commit is refused, `follow` has then to look again.
    this.stored = undefined
    const text = bindLinks(this.agreed, campaign, before, { picked, fromId: id })
    if (record && (text !== before || records.length > 0) && fits(text, label, maxLength)) {
      const gesture = `edit ${displayName(record)}${field === 'body' ? '' : `’s ${field}`}`
      saveAsTyping(this.view.contentDOM, () =>
        commit(gesture, { put: [...records, { ...record, [field]: text }] }),
      )
    }
    countUnsaved(-1)
    this.follow()
  }

  /** Takes in what Undo, a merge or a renaming has done, around whatever is still unsaved. */
  private follow(): void {
    const pages = pageLists(campaign)
    if (this.isClosed || (pages === this.pages && this.stored !== undefined)) return
    this.pages = pages
    const stored = storedAt(this.place)
    if (stored === undefined) return
    const shown = editableBody(stored, campaign)
    if (stored === this.stored && shown === this.agreed) return
    let [changes, ids] = [changesFromTo(this.agreed, shown), linkIdsOf(stored, shown)]
    this.stored = stored
    this.agreed = shown
    if (this.unsaved) {
      const typed = this.unsaved.changes
      this.unsaved.changes = typed.map(changes)
      changes = changes.map(typed, true)
      ids = ids.map(this.unsaved.changes)
    }
    this.view.dispatch({
      changes,
      selection: changes.empty ? undefined : this.view.state.selection.map(changes, 1),
      effects: setLinkIds.of(ids),
      annotations: [fromCampaign.of(true), Transaction.addToHistory.of(false)],
      filter: false,
    })
    if (!changes.empty) forgetTyping(this.view)
  }

  destroy(): void {
    this.isClosed = true
    this.stopWatching()
    this.save()
  }
}

const keeper = ViewPlugin.fromClass(StoredText)

/** Commits any typing that is waiting for a pause. */
export const saveNow = (view: EditorView): void => view.plugin(keeper)?.save()

const withinLimit = EditorState.transactionFilter.of((change) => {
  const { label, maxLength } = change.startState.facet(textPlace)
  return !change.docChanged || fits(change.newDoc, label, maxLength) ? change : []
})

/** The text to start an editor with, and the extension that keeps it. */
export function storedText(place: TextPlace): { doc: string; extension: Extension } {
  const stored = storedAt(place) ?? ''
  const doc = editableBody(stored, campaign)
  const extension = [
    textPlace.of(place),
    linkIds.init(() => linkIdsOf(stored, doc)),
    keeper,
    withinLimit,
    EditorView.updateListener.of((update) => update.view.plugin(keeper)?.noteEdits(update)),
    EditorView.domEventObservers({ blur: (_event, view) => saveNow(view) }),
  ]
  return { doc, extension }
}
