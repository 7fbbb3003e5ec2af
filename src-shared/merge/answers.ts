import type { Question } from '../campaign/question'
import { recordSchema, type CampaignRecord, type Change } from '../campaign/records'
import { isSame } from '../same'
import { companionsOf, companionsOfClash, fieldOf, mergeRecord } from './record'
import { bothTexts } from './text'

type Find = (id: string) => CampaignRecord | undefined

/** The fields of prose, in which both versions' lines can stand together. */
const PROSE = ['body', 'notes', 'description', 'text']

export function recordsIn({ records }: Question['kept']): Map<string, CampaignRecord> {
  const sound = records.flatMap((record) => recordSchema.safeParse(record).data ?? [])
  return new Map(sound.map((record) => [record.id, record]))
}

export const keepingThis = ({ id }: Question): Change => ({ put: [], remove: [id] })

/** Takes the other version where the two clashed. What has been edited since in other fields and lines stays. */
export function takingOther(question: Question, find: Find): Change {
  const [kept, other] = [recordsIn(question.kept), recordsIn(question.other)]
  const [before, after, now] = [kept.get(question.about), other.get(question.about), find(question.about)]
  const places = before && after ? companionsOfClash(before, after) : []
  const fields = new Map(places.map(({ id, field }) => [id, field]))
  const put = [...other.values()].map((record): CampaignRecord => {
    const [base, current, field] = [kept.get(record.id), find(record.id), fields.get(record.id)]
    if (!base || !current) return record
    return field ? { ...current, [field]: fieldOf(record, field) } : mergeRecord(base, record, current)[0]
  })
  // Such as the log's entries from play since the merge.
  const wanted = new Set(after && companionsOf(after).map(({ id }) => id))
  const since = now && places.length > 0 ? companionsOf(now) : []
  const surplus = since.filter(({ id, field }) => !field && !wanted.has(id)).map(({ id }) => id)
  return { put, remove: [...new Set([question.id, ...question.drops, ...surplus])] }
}

/** Null unless the versions differ only in prose. */
export function keepingBoth(question: Question, find: Find): Change | null {
  const { put, remove } = takingOther(question, find)
  const [now, other] = [find(question.about), put[0]]
  if (!now || !other || put.length > 1) return null
  const differing = Object.keys(now).filter((field) => !isSame(fieldOf(now, field), fieldOf(other, field)))
  const texts = differing.flatMap((field) => {
    const [a, b] = [fieldOf(now, field), fieldOf(other, field)]
    const isProse = PROSE.includes(field) && typeof a === 'string' && typeof b === 'string'
    return isProse ? [[field, bothTexts(a, b)] as const] : []
  })
  if (texts.length === 0 || texts.length < differing.length) return null
  return { put: [{ ...now, ...Object.fromEntries(texts) }], remove }
}
