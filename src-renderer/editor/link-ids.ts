import { RangeSet, RangeValue, StateEffect, StateField, type EditorState } from '@codemirror/state'
import { linksIn, replaceLinks, writeLink } from '@shared/notes/links'

// The editor's text has no ids in its links. They are kept beside it, as two records may share a name.

class LinkId extends RangeValue {
  override startSide = 1
  override endSide = -1

  constructor(readonly id: string) {
    super()
  }
}

export type LinkIds = RangeSet<LinkId>

/** `shown` is `stored` as the GM edits it. */
export function linkIdsOf(stored: string, shown: string): LinkIds {
  const bound = linksIn(stored)
  return RangeSet.of(
    linksIn(shown).flatMap(({ start, end }, place) => {
      const id = bound[place]?.id
      return id ? new LinkId(id).range(start, end) : []
    }),
  )
}

/** It comes each time that the editor and the campaign have been brought into step. */
export const setLinkIds = StateEffect.define<LinkIds>()

export const linkIds = StateField.define<LinkIds>({
  create: () => RangeSet.empty as LinkIds,
  update: (ids, { effects, changes }) =>
    effects.find((effect) => effect.is(setLinkIds))?.value ?? ids.map(changes),
})

/** A part of the text as it is stored. */
export function boundSource(state: EditorState, from: number, to: number): string {
  return replaceLinks(state.sliceDoc(from, to), ({ start, end, label, words }) => {
    const found = state.field(linkIds).iter(from + start + 1)
    return found.from === from + start && found.to === from + end
      ? writeLink(label, found.value?.id, words)
      : null
  })
}
