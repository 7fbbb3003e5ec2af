import type { Note } from '../campaign/note'
import { recordIndex } from '../campaign/record-index'
import type { CampaignReader } from '../campaign/records'
import { fold } from '../fold'
import { countTags, type TagCount } from '../library/tags'
import { listIn, withoutFrontMatter } from './front-matter'
import { CODE } from './links'
import type { PageRecord } from './pages'

/** A hash in code, a link or an HTML tag is something else. */
const TAG = new RegExp(
  String.raw`${CODE}|\[\[[^[\]\n]*\]\]|<[a-z][^<>\n]*>|(?<!\S)#([\p{L}\p{M}\p{N}_/-]{1,200})`,
  'gu',
)

/** The tags in the front matter, which the note's page can add to and take from. */
export const listedTags = (text: string): string[] =>
  listIn(text, 'tags')
    .flatMap((item) => item.split(/(?:^|\s+)#/))
    .filter(Boolean)

/** A tag in a text can hold no space, so `#border-march` is a character's “Border March”. */
const tagKey = (tag: string): string => fold(tag.trim()).replace(/\s+/g, '-')

const read = new WeakMap<Note, string[]>()

/** Those in its front matter, and then the `#tags` in its text. */
export function tagsOf(note: Note): string[] {
  const known = read.get(note)
  if (known) return known
  const inText = [...withoutFrontMatter(note.body).matchAll(TAG)].flatMap(({ 1: tag }) =>
    tag && /\p{L}/u.test(tag) ? tag : [],
  )
  const byKey = new Map<string, string>()
  for (const tag of [...listedTags(note.body), ...inText])
    if (!byKey.has(tagKey(tag))) byKey.set(tagKey(tag), tag)
  const tags = [...byKey.values()]
  read.set(note, tags)
  return tags
}

/** Characters' and notes' alike, the commonest first. */
export const tagsInUse = (campaign: CampaignReader): TagCount[] =>
  countTags([...campaign.all('character'), ...campaign.all('note').map((note) => ({ tags: tagsOf(note) }))])

/** `#npc/ally` is under `#npc` too. */
const withParents = (tag: string): string[] =>
  tagKey(tag)
    .split('/')
    .map((_, depth, parts) => parts.slice(0, depth + 1).join('/'))

const findTagged = recordIndex<'note' | 'character'>((record) =>
  (record.kind === 'note' ? tagsOf(record) : record.tags).flatMap(withParents),
)

/** The notes that have a tag, and then the characters. */
export const taggedWith = (campaign: CampaignReader, tag: string): PageRecord[] =>
  (['note', 'character'] as const).flatMap((kind) => findTagged(campaign, kind, tagKey(tag)))
