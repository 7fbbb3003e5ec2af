import { PAGE_KINDS, type PageKind } from '../campaign/kinds'
import type { Note } from '../campaign/note'
import type { CampaignReader, RecordOf } from '../campaign/records'
import { fold } from '../fold'
import { LIMITS } from '../limits'
import { displayName } from '../rules/sheet'

/*
 * A note stores a link as `[[Name|@id]]`, so that it follows its target through any renaming. The GM only ever
 * sees and types `[[Name]]`. A link with no id, or whose target is gone, goes by its name. Typed as
 * `[[Name|words]]` and stored as `[[Name|@id|words]]`, a link shows the words in place of the name.
 */

export type LinkTarget = RecordOf<PageKind>

export interface Link {
  start: number
  end: number
  label: string
  id: string | null
  words?: string
}

/** Code comes first, so that brackets inside it stay text. */
const CODE_OR_LINK = /```[^]*?```|`[^`\n]*`|\[\[([^[\]\n]{1,400})\]\]/g
const BOUND = /^(?<label>.*?)\|@(?<id>[^|]+)(?:\|(?<words>.*))?$/
const WORDED = /^(?<label>[^|]+)\|(?<words>.*)$/

export function linksIn(body: string): Link[] {
  return [...body.matchAll(CODE_OR_LINK)].flatMap(({ 0: whole, 1: inside, index: start }) => {
    if (!inside?.trim()) return []
    const { label = inside, id = null, words } = (BOUND.exec(inside) ?? WORDED.exec(inside))?.groups ?? {}
    return { start, end: start + whole.length, label, id, words }
  })
}

export function replaceLinks(body: string, write: (link: Link) => string): string {
  let [text, done] = ['', 0]
  for (const link of linksIn(body)) {
    text += body.slice(done, link.start) + write(link)
    done = link.end
  }
  return text + body.slice(done)
}

/** A name as it can stand between the brackets. */
export function labelOf(named: { name: string }): string {
  return displayName(named)
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replaceAll('`', "'")
    .replaceAll('|', '/')
    .replace(/\s+/g, ' ')
}

/** What two names must share for a link to take one for the other. */
export const keyOf = (name: string): string => fold(labelOf({ name }))

const indexes = new WeakMap<readonly LinkTarget[], Map<string, LinkTarget>>()

function byName(campaign: CampaignReader, name: string): LinkTarget | undefined {
  for (const kind of PAGE_KINDS) {
    const records = campaign.all(kind)
    const index =
      indexes.get(records) ?? new Map(records.toReversed().map((record) => [keyOf(record.name), record]))
    indexes.set(records, index)
    const found = index.get(keyOf(name))
    if (found) return found
  }
  return undefined
}

export function targetById(campaign: CampaignReader, id: string | null): LinkTarget | undefined {
  if (id === null) return undefined
  return PAGE_KINDS.map((kind) => campaign.get(kind, id)).find(Boolean)
}

export function targetOf(link: Link, campaign: CampaignReader): LinkTarget | undefined {
  return targetById(campaign, link.id) ?? byName(campaign, link.label)
}

/** The target's current name, spelt as the GM typed it for as long as that is still its name. */
function currentLabel(link: Link, campaign: CampaignReader): string {
  const target = targetById(campaign, link.id)
  if (target && keyOf(target.name) !== keyOf(link.label)) return labelOf(target)
  return link.id === null ? link.label : link.label.replaceAll('|', '/')
}

function written(label: string, id: string | undefined, words?: string): string {
  const bond = id && !/[[\]|`\n]/.test(id) ? `|@${id}` : ''
  return `[[${label}${bond}${words === undefined ? '' : `|${words}`}]]`
}

/** A body as the GM edits it: `[[Current name]]`, with no ids. */
export function editableBody(body: string, campaign: CampaignReader): string {
  return replaceLinks(body, (link) => written(currentLabel(link, campaign), undefined, link.words))
}

/** The notes that must change so that links to those who are leaving keep their latest names. */
export function withLatestLabels(campaign: CampaignReader, leaving: readonly LinkTarget[]): Note[] {
  const ids = new Set<string | null>(leaving.map(({ id }) => id))
  return campaign.all('note').flatMap((note) => {
    const body = replaceLinks(note.body, (link) =>
      ids.has(link.id)
        ? written(currentLabel(link, campaign), link.id ?? undefined, link.words)
        : note.body.slice(link.start, link.end),
    )
    return ids.has(note.id) || body === note.body || body.length > LIMITS.textLength ? [] : { ...note, body }
  })
}

/** A link as a body stores it, for notes that the app writes. */
export const linkTo = (target: LinkTarget): string => written(labelOf(target), target.id)

/** A link to someone secret who has been deleted stays theirs, so that it never reads as their name. */
function isForgotten(campaign: CampaignReader, id: string): boolean {
  return (
    !targetById(campaign, id) && !campaign.all('secret-name').some(({ characterId }) => characterId === id)
  )
}

/** A body in which the links that find one of these records by name alone hold its id. */
export function withLinksBound(body: string, campaign: CampaignReader, ids: ReadonlySet<string>): string {
  return replaceLinks(body, (link) => {
    const target = (link.id === null || isForgotten(campaign, link.id)) && byName(campaign, link.label)
    return target && ids.has(target.id)
      ? written(link.label, target.id, link.words)
      : body.slice(link.start, link.end)
  })
}

/** How much two texts have in common at the start, and then at the end. */
export function sharedEnds(one: string, other: string): [head: number, tail: number] {
  const shortest = Math.min(one.length, other.length)
  let [head, tail] = [0, 0]
  while (head < shortest && one[head] === other[head]) head++
  while (tail < shortest - head && one.at(-1 - tail) === other.at(-1 - tail)) tail++
  return [head, tail]
}

/**
 * The body to store for edited text. Links that the edit left alone keep their targets from `previous`, even where
 * two share a name; new ones go to `picked` if it is theirs, and otherwise by name.
 */
export function bindLinks(
  text: string,
  campaign: CampaignReader,
  previous = '',
  picked?: LinkTarget,
): string {
  const shown = editableBody(previous, campaign)
  const stored = linksIn(previous)
  const [head, tail] = sharedEnds(shown, text)
  const kept = new Map<number, string>()
  const known = new Map<string, string>()
  linksIn(shown).forEach(({ start, end, label }, index) => {
    const id = stored[index]?.id
    // The GM has just made or picked a new target for a link that had lost its own.
    const isReplaced = picked && keyOf(picked.name) === keyOf(label) && id && isForgotten(campaign, id)
    if (!id || isReplaced) return
    known.set(keyOf(label), id)
    if (end <= head) kept.set(start, id)
    else if (start >= shown.length - tail) kept.set(start + text.length - shown.length, id)
  })
  if (picked) known.set(keyOf(picked.name), picked.id)
  return replaceLinks(text, ({ start, label, id: given, words }) => {
    const id = given ?? kept.get(start) ?? known.get(keyOf(label)) ?? byName(campaign, label)?.id
    return written(label, id, words)
  })
}

export const escapeMarkdown = (text: string): string =>
  text.trim().replace(/[\\`*_[\]<>&]|^[#+=~-]|(?<=^\d+)[.)]/g, '\\$&')

const parsed = new WeakMap<Note, { id: string | null; key: string }[]>()

/** The notes that link to a record. It never reads the library, so a sheet can ask on every keystroke. */
export function backlinksTo(target: Pick<LinkTarget, 'id' | 'name'>, campaign: CampaignReader): Note[] {
  const name = keyOf(target.name)
  return campaign.all('note').filter((note) => {
    const links = parsed.get(note) ?? linksIn(note.body).map(({ id, label }) => ({ id, key: keyOf(label) }))
    parsed.set(note, links)
    return (
      note.id !== target.id &&
      links.some(({ id, key }) => id === target.id || (key === name && !targetById(campaign, id)))
    )
  })
}
