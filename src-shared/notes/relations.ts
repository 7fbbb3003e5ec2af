import { playersKnow } from '../campaign/known'
import { recordIndex } from '../campaign/record-index'
import type { CampaignReader } from '../campaign/records'
import type { Relation } from '../campaign/relation'
import { fold } from '../fold'
import { pageById, type PageRecord } from './pages'

/** A relation as one of its ends has it. */
export interface Tie {
  relation: Relation
  other: PageRecord
  /** As this end reads it. */
  label: string
  /** As the other end reads it. */
  otherLabel: string
}

const findRelations = recordIndex<'relation'>(({ fromId, toId }) => [fromId, toId])

/** A record's relations to those that are still in the campaign. */
export function tiesOf(campaign: CampaignReader, id: string): Tie[] {
  return findRelations(campaign, 'relation', id).flatMap((relation) => {
    const { fromId, toId, label, reverseLabel } = relation
    const other = pageById(campaign, fromId === id ? toId : fromId)
    if (!other) return []
    return fromId === id
      ? { relation, other, label, otherLabel: reverseLabel }
      : { relation, other, label: reverseLabel, otherLabel: label }
  })
}

/** Those that the players may be told of. Their labels have still to pass the gate. */
export function knownTiesOf(campaign: CampaignReader, record: PageRecord): Tie[] {
  if (!playersKnow(record)) return []
  return tiesOf(campaign, record.id).filter(({ relation, other }) => !relation.secret && playersKnow(other))
}

/** An end with no label of its own borrows the other's, with an arrow to say that it reads the other way. */
export const wordsFor = ({ label, otherLabel }: Tie): string =>
  label.trim() || (otherLabel.trim() ? `← ${otherLabel.trim()}` : 'related to')

/** The ties under each label, in the order in which the labels were first used. */
export function byLabel(ties: Tie[]): { label: string; ties: Tie[] }[] {
  const groups = new Map<string, { label: string; ties: Tie[] }>()
  for (const tie of ties) {
    const label = wordsFor(tie)
    const group = groups.get(fold(label)) ?? { label, ties: [] }
    groups.set(fold(label), group)
    group.ties.push(tie)
  }
  return [...groups.values()]
}

export interface LabelPair {
  name: string
  reverse: string
}

const USUAL_LABELS = [
  ['member of', 'members'],
  ['leads', 'led by'],
  ['works for', 'employs'],
  ['found in', 'found here'],
  ['holds', 'held by'],
  ['owes', 'owed by'],
  ['parent of', 'child of'],
  ['sibling of', 'sibling of'],
  ['married to', 'married to'],
  ['ally of', 'ally of'],
  ['enemy of', 'enemy of'],
] as const

/** The labels to offer, each with its reverse. The GM's latest use of one overrules the usual. */
export function labelPairs(campaign: CampaignReader): LabelPair[] {
  const used = campaign.all('relation').map(({ label, reverseLabel }) => [label, reverseLabel] as const)
  const pairs = [...USUAL_LABELS, ...used]
    .flatMap(([one, other]) => [
      { name: one, reverse: other },
      { name: other, reverse: one },
    ])
    .filter(({ name }) => name.trim())
  return [...new Map(pairs.map((pair) => [fold(pair.name), pair])).values()]
}
