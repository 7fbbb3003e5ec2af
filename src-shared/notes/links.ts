import { fold } from '../fold'
import { displayName } from '../rules/sheet'

/*
 * A text stores a link as `[[Name|@id]]`, so that it follows its target through any renaming. The GM only ever
 * sees and types `[[Name]]`. A link with no id, or whose target is gone, goes by its label. Typed as
 * `[[Name|words]]` and stored as `[[Name|@id|words]]`, a link shows the words in place of the name.
 */

export interface Link {
  start: number
  end: number
  /** All that stands before the bar: `Folder/Name.md#Heading`, and in a table the bar's backslash. */
  label: string
  id: string | null
  words?: string
  /** The record whose text this is. A relative path starts there, and `[[#Heading]]` stays there. */
  fromId?: string
}

/** It comes first in a pattern, so that what is inside code stays text. */
export const CODE = '```[^]*?```|~~~[^]*?~~~|`[^`\\n]*`'

const CODE_OR_LINK = new RegExp(String.raw`${CODE}|\[\[([^[\]\n]{1,400})\]\]`, 'g')
const BOUND = /^(?<label>.*?)\|@(?<id>[^|]+)(?:\|(?<words>.*))?$/
const WORDED = /^(?<label>[^|]+)\|(?<words>.*)$/

/** The links in double brackets. */
export function linksIn(body: string): Link[] {
  if (!body.includes('[[')) return []
  return [...body.matchAll(CODE_OR_LINK)].flatMap(({ 0: whole, 1: inside, index: start }) => {
    if (!inside?.trim()) return []
    const { label = inside, id = null, words } = (BOUND.exec(inside) ?? WORDED.exec(inside))?.groups ?? {}
    return { start, end: start + whole.length, label, id, words }
  })
}

/** `Maps/Old%20Mill.png` is `Maps/Old Mill.png`. Null for an address outside the campaign. */
export function pathOfAddress(address: string): string | null {
  if (!address || /:|^\/\//.test(address)) return null
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

/** `People/Ana%20Vey.md` leads where `[[People/Ana Vey]]` does. Null for any other kind of address. */
export const labelOfAddress = (address: string): string | null =>
  /^[^:]+\.md(?:#.*)?$/i.test(address) ? pathOfAddress(address.replace(/(?<=#.*):/g, '%3A')) : null

const ADDRESS = String.raw`<([^<>\n]{1,400})>|((?:[^\s()]|\([^\s()]{0,100}\)){1,400})`
const CODE_OR_FILE_LINK = new RegExp(
  String.raw`${CODE}|(?<![!\\])\[([^[\]\n]{0,400})\]\((?:${ADDRESS})(?: "[^"\n]{0,400}")?\)`,
  'g',
)

/** The links such as `[words](People/Ana.md)`, which have no room for an id. */
export function fileLinksIn(body: string): Link[] {
  if (!/\.md/i.test(body)) return []
  return [...body.matchAll(CODE_OR_FILE_LINK)].flatMap((match) => {
    const { 0: whole, 1: words, 2: bracketed, 3: bare, index: start } = match
    const label = labelOfAddress(bracketed ?? bare ?? '')
    return label === null ? [] : { start, end: start + whole.length, label, id: null, words }
  })
}

const CODE_OR_IMAGE = new RegExp(
  String.raw`${CODE}|(?<!\\)!\[[^[\]\n]{0,400}\]\((?:${ADDRESS})(?: "[^"\n]{0,400}")?\)`,
  'g',
)

/** The pictures written as `![](Maps/x.png)`, but for those on the web. */
export function imageLinksIn(body: string): Link[] {
  return [...body.matchAll(CODE_OR_IMAGE)].flatMap(({ 0: whole, 1: bracketed, 2: bare, index: start }) => {
    const label = pathOfAddress(bracketed ?? bare ?? '')
    return label === null ? [] : { start, end: start + whole.length, label, id: null }
  })
}

/** Both sorts, in the order of the text. */
export function allLinksIn(body: string): Link[] {
  return [...linksIn(body), ...fileLinksIn(body)]
    .sort((one, other) => one.start - other.start)
    .filter(({ start }, place, links) => start >= (links[place - 1]?.end ?? 0))
}

/** A link for which `write` answers null stays as it is. */
export function replaceLinks(
  body: string,
  write: (link: Link) => string | null,
  links: Link[] = linksIn(body),
): string {
  let [text, done] = ['', 0]
  for (const link of links) {
    text += body.slice(done, link.start) + (write(link) ?? body.slice(link.start, link.end))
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

export function writeLink(label: string, id?: string | null, words?: string): string {
  const bond = id && !/[[\]|`\n]/.test(id) ? `|@${id}` : ''
  return `[[${label}${bond}${words === undefined ? '' : `|${words}`}]]`
}

/** A link as a body stores it, for notes that the app writes. */
export const linkTo = (target: { id: string; name: string }): string => writeLink(labelOf(target), target.id)

/** One way to take a label apart. `path`, `name` and `rest` make up the whole of it. */
export interface Reading {
  /** With its last slash, or empty. */
  path: string
  name: string
  rest: string
  heading: string
}

const MOST_HASHES = 3

/** A name may itself hold a slash, a hash or `.md`, so a label has several readings. The longest names come first. */
export function readingsOf(label: string): Reading[] {
  const whole = label.replace(/\\$/, '')
  const hashes = [...whole.matchAll(/#/g)].slice(0, MOST_HASHES).map(({ index }) => index)
  const starts = new Set([0, whole.lastIndexOf('/', hashes[0]) + 1])
  return [whole.length, ...hashes.reverse()].flatMap((cut) => {
    const ends = new Set([cut, /\.md\s*$/i.exec(whole.slice(0, cut))?.index ?? cut])
    return [...ends]
      .flatMap((end) =>
        [...starts].map((start) => ({
          path: label.slice(0, start),
          name: label.slice(start, end),
          rest: label.slice(end),
          heading: whole.slice(cut + 1).trim(),
        })),
      )
      .filter(({ name }) => name.trim())
  })
}

/** For a label that names nothing: `Room #3` is taken for a name, and `Room#Traps` for a heading. */
export function likeliestReading(label: string): Reading {
  const reading = readingsOf(label).findLast(({ name, rest }) => !(/\s$/.test(name) && rest.startsWith('#')))
  return reading ?? { path: '', name: label, rest: '', heading: '' }
}

/** The name in `Folder/Name.md#Heading`. */
export const nameIn = ({ label }: Pick<Link, 'label'>): string => likeliestReading(label).name.trim()

/** A picture, a sound or another file that is no note. */
export const isAttachment = (link: Pick<Link, 'label'>): boolean =>
  /\.(?:png|jpe?g|gif|webp|avif|bmp|svg|pdf|mp[34]|wav|ogg|webm|canvas|base)$/i.test(nameIn(link))

export const escapeMarkdown = (text: string): string =>
  text.trim().replace(/[\\`*_[\]<>&]|^[#+=~-]|(?<=^\d+)[.)]/g, '\\$&')
