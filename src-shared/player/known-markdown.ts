import { playersKnow } from '../campaign/known'
import type { Picture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'
import { replaceSpans, withoutGmText } from '../notes/gm-text'
import { allLinksIn, CODE, isAttachment, labelOf, writeLink } from '../notes/links'
import { noteTree } from '../notes/markdown'
import { isByAlias, pictureFor, targetOf } from '../notes/resolve'
import { linesOf } from '../notes/tree'
import { headingIn, ownWords, wikiLinksIn, type WikiLink } from '../notes/wiki-links'
import { displayName } from '../rules/sheet'
import { Gate } from './gate'

// A file shows its source, which holds more than a page does: addresses, attributes and the names of pictures.

interface Context {
  campaign: CampaignReader
  gate: Gate
  fromId: string
  /** The picture under the name that the players have for it. */
  shown: (picture: Picture) => Picture
}

const outsideCode = (pattern: string): RegExp => new RegExp(`${CODE}|(${pattern})`, 'gi')

const DESTINATION = String.raw`\(\s*(?:<([^<>\n]*)>|((?:[^()\n]|\([^()\n]*\))*?))(?:\s+["'][^\n]{0,400}?["'])?\s*\)`
const IMAGE = outsideCode(String.raw`!\[[^[\]]{0,1000}\]${DESTINATION}`)
const ADDRESSED = outsideCode(String.raw`\[([^[\]]{0,1000})\]${DESTINATION}`)
const UNSEEN_ELEMENT = outsideCode(String.raw`<(script|style|template)\b[^]*?(?:</\2\s*>|$)`)
const TAG_WITH_ATTRIBUTES = outsideCode(String.raw`<([a-z][a-z\d-]*)\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*>`)

/** Stands for a link or a picture while the text is in the gate. Non-characters are part of no name. */
const STAND_IN = /\ufdd3([\ufde0-\ufde9]+)/g
const NON_CHARACTERS = /[\ufdd3\ufde0-\ufde9]/g
const ZERO = 0xfde0
const standInFor = (index: number): string =>
  `\ufdd3${String(index).replace(/\d/g, (digit) => String.fromCharCode(ZERO + Number(digit)))}`
const indexOf = (digits: string): number =>
  Number([...digits].map((digit) => digit.charCodeAt(0) - ZERO).join(''))

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

/** Null where the players get only words: a link with other words, or by an alias, would say who is meant. */
function keptLink(link: WikiLink, { campaign, gate, fromId }: Context): string | null {
  const target = targetOf({ ...link, fromId }, campaign)
  if (!target || !playersKnow(target) || (link.id ?? target.id) !== target.id) return null
  if (target.kind === 'character' && gate.aliasOf(target) !== null) return null
  if (!link.embed && (ownWords(link) || isByAlias(link.label, target))) return null
  const heading = headingIn(link, target)
  const isOpen = heading && target.kind === 'note' && gate.pass(target.body).includes(heading)
  const label = labelOf({ name: gate.pass(displayName(target)) }) + (isOpen ? `#${heading}` : '')
  return (link.embed ? '!' : '') + writeLink(label, target.id)
}

/** A text for the players that is still Markdown, with its pictures and its links to what they know. */
export function markdownForPlayers(source: string, context: Context): string {
  const { campaign, gate, fromId, shown } = context
  const lifted: (() => string)[] = []
  const lift = (write: () => string): string => standInFor(lifted.push(write) - 1)
  function image(label: string, size = ''): string {
    const picture = /^[a-z]+:/i.test(label) ? undefined : pictureFor({ label, fromId }, campaign)
    return picture ? lift(() => `![[${shown(picture).name}${size}]]`) : ''
  }

  function link(each: WikiLink, typed: string): string {
    const target = targetOf({ ...each, fromId }, campaign)
    if (!target && isAttachment(each)) {
      const size = /^\d+(?:x\d+)?$/.test(each.words ?? '')
        ? (/\\?\|[^|]*(?=\]\]$)/.exec(typed)?.[0] ?? '')
        : ''
      return each.embed ? image(each.label, size) : ownWords(each) || '…'
    }
    const kept = keptLink(each, context)
    if (kept !== null) return lift(() => kept)
    // The gate does not know whose text this is, and so which of two namesakes is meant.
    const isUnbound = target && each.id === null && !each.embed
    return isUnbound ? writeLink(labelOf({ name: each.label }), target.id, each.words) : typed
  }

  const open = withoutGmText(source.replace(NON_CHARACTERS, ''))
    .replace(UNSEEN_ELEMENT, (whole, found?: string) => (found ? '' : whole))
    .replace(IMAGE, (whole, found?: string, bracketed?: string, bare?: string) =>
      found ? image(unescaped(bracketed ?? bare ?? '')) : whole,
    )
    .replace(TAG_WITH_ATTRIBUTES, (whole, found?: string, tag?: string) => {
      if (!found) return whole
      return tag?.toLowerCase() === 'img'
        ? image(unescaped(/\bsrc=["']?([^"'>]*)/i.exec(found)?.[1] ?? ''))
        : `<${tag}>`
    })
  const linked = replaceSpans(open, wikiLinksIn(open, allLinksIn(open)), (each) =>
    link(each, open.slice(each.start, each.end)),
  )
  const passed = gate.pass(
    linked.replace(ADDRESSED, (whole, found?: string, words?: string) => (found ? (words ?? '') : whole)),
  )

  // Markup can split a name, which then shows only once the text is drawn. Such a text goes out as plain lines.
  const second = new Gate(campaign)
  const drawn = second.pass(noteTree(passed, 'player'))
  const text = second.keptBack.length > 0 ? linesOf(drawn).join('\n\n') : passed
  return text.replace(STAND_IN, (_, digits: string) => lifted[indexOf(digits)]?.() ?? '')
}
