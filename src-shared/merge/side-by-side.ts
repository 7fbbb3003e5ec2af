import type { Encounter } from '../campaign/encounter'
import { KINDS, mentionOf, ownerOf } from '../campaign/kinds'
import type { Question } from '../campaign/question'
import type { CampaignReader, CampaignRecord } from '../campaign/records'
import { asShown } from '../comparison/as-shown'
import { changedFields, otherChangedParts, type ChangedField } from '../comparison/changed-fields'
import { counted } from '../numbers'
import { isSame } from '../same'
import { recordsIn, takingOther } from './answers'

type Campaign = CampaignReader & { find(id: string): CampaignRecord | undefined }

export interface SideBySide {
  title: string
  /** What happened, in a sentence. */
  cause: string
  isDeletion: boolean
  /** `now` is the campaign as it is, and `before` what taking the other version would make it. */
  rows: ChangedField[]
  /** The parts that differ beyond those rows. */
  others: string[]
}

function fightInWords({ fight, logLength }: Encounter): string {
  if (!fight) return 'Not started'
  return `${fight.over ? 'Ended in' : 'In'} round ${fight.round}, with ${counted(logLength, 'line')} in its log`
}

/** A fight's workings would mean nothing to a GM, so it has one row. */
const withoutFight = (record: CampaignRecord): CampaignRecord =>
  record.kind === 'encounter' ? { ...record, fight: null, logLength: 0 } : record

/** A record with no page of its own is told from others of its kind by its noun, and by whose it is. */
function titleOf(record: CampaignRecord, campaign: Campaign): string {
  const { soleTitle, noun, page } = KINDS[record.kind]
  if (soleTitle !== null || page) return soleTitle ?? mentionOf(record)
  const nameOf = (id: string): string => {
    const found = campaign.find(id)
    return found ? mentionOf(found) : 'something deleted'
  }
  if (record.kind === 'relation')
    return `the relation between ${nameOf(record.fromId)} and ${nameOf(record.toId)}`
  if ('name' in record) return `the ${noun} “${mentionOf(record)}”`
  const ownerId = ownerOf(record)
  return ownerId === null ? mentionOf(record) : `${nameOf(ownerId)}’s ${noun}`
}

export function sideBySide(question: Question, campaign: Campaign): SideBySide {
  const now = campaign.find(question.about)
  const subject = now ?? recordsIn(question.kept).get(question.about)
  const title = subject ? titleOf(subject, campaign) : 'Something'
  const isDeletion = question.drops.includes(question.about)
  const shown: SideBySide = {
    title,
    cause: 'These changes could not be put together.',
    isDeletion,
    rows: [],
    others: [],
  }
  if (isDeletion) {
    const row = {
      field: KINDS[subject?.kind ?? 'question'].noun,
      now: now ? 'Kept, with the changes' : 'Deleted since',
      before: 'Deleted',
    }
    return { ...shown, cause: 'Changed in one place, and deleted in another.', rows: [row] }
  }
  for (const other of takingOther(question, (id) => campaign.find(id)).put) {
    const own = campaign.find(other.id)
    const isSubject = other.id === question.about
    if (!own && isSubject)
      shown.rows.push({ field: KINDS[other.kind].noun, now: 'Deleted since', before: 'Brought back' })
    if (!own || (!isSubject && !KINDS[other.kind].listed)) continue
    if (own.kind === 'encounter' && other.kind === 'encounter' && !isSame(own.fight, other.fight)) {
      shown.cause = 'This fight was played on in two places. Its log and its fighters’ wounds go with it.'
      shown.rows.push({ field: 'fight', now: fightInWords(own), before: fightInWords(other) })
    }
    const versions = [asShown(withoutFight(other), campaign), asShown(withoutFight(own), campaign)] as const
    const whose = isSubject ? '' : `${mentionOf(own)} › `
    shown.rows.push(...changedFields(...versions).map((row) => ({ ...row, field: whose + row.field })))
    shown.others.push(...otherChangedParts(...versions).map((part) => whose + part))
  }
  return shown
}
