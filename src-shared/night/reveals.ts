import { hasSecretName, type Character } from '../campaign/character'
import { playersKnow } from '../campaign/known'
import type { JournalLine } from '../campaign/night'
import type { Note } from '../campaign/note'
import type { Pin } from '../campaign/pin'
import type { CampaignReader } from '../campaign/records'
import type { Relation } from '../campaign/relation'
import { fingerprint } from '../fingerprint'
import { linkTo } from '../notes/links'
import { pageById, type PageRecord } from '../notes/pages'
import { displayName } from '../rules/sheet'
import type { LineDraft } from './journal'

// How the journal words each thing that the players can come to know.

/** A record has one such line, which says on which night the players learnt of it. */
export const revealId = (subjectId: string): string => `reveal-${fingerprint(subjectId)}`

export const trueNameId = ({ id, alias }: Character): string => revealId(`${id} as ${alias}`)

const told = (about: LineDraft['about'], subjectId: string, text: string): LineDraft => ({
  id: revealId(subjectId),
  about,
  text,
  shared: true,
  subjectId,
})

export const metLine = (character: Character): LineDraft =>
  told('met', character.id, `Met ${linkTo(character)}.`)

export const noteLine = (note: Note): LineDraft => told('reveal', note.id, `Learnt of ${linkTo(note)}.`)

export const pinLine = (pin: Pin): LineDraft => told('reveal', pin.id, `On the map: ${displayName(pin)}.`)

/** `before` still has the alias. */
export function trueNameLine(before: Character, after: Character): LineDraft {
  const alias = before.alias.trim()
  const text = alias ? `${alias} is ${linkTo(after)}.` : `Learnt of ${linkTo(after)}.`
  return { ...told('reveal', after.id, text), id: trueNameId(before) }
}

/** Null where an end has been deleted. */
export function relationLine(campaign: CampaignReader, relation: Relation): LineDraft | null {
  const [from, to] = [pageById(campaign, relation.fromId), pageById(campaign, relation.toId)]
  if (!from || !to) return null
  const [label, reverse] = [relation.label.trim(), relation.reverseLabel.trim()]
  const [first, second] = label || !reverse ? [from, to] : [to, from]
  const worded = (name: (end: PageRecord) => string): string =>
    `${name(first)}: ${label || reverse || 'related to'} ${name(second)}.`
  // The reveal gives a note's name, though not its text. A link to it would read “something”.
  const playersText = worded((end) => (end.kind === 'note' ? displayName(end) : linkTo(end)))
  return { ...told('reveal', relation.id, worded(linkTo)), playersText }
}

/** Whether the players may read a line. What the GM has since hidden again, or deleted, they may not. */
export function isForPlayers(campaign: CampaignReader, { shared, subjectId, about }: JournalLine): boolean {
  if (!shared || subjectId === null) return shared
  const page = pageById(campaign, subjectId)
  if (page?.kind === 'character' && about === 'reveal') return !hasSecretName(page)
  if (page) return playersKnow(page)
  return campaign.get('pin', subjectId)?.revealed ?? campaign.get('relation', subjectId)?.secret === false
}
