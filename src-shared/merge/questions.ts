import { latestTime } from '../campaign/file/stamp'
import type { Place } from '../campaign/merging'
import type { Question } from '../campaign/question'
import type { CampaignRecord } from '../campaign/records'
import { deletedWith, isClash, settled, type Outcome } from './outcomes'
import { companionsOfClash, fieldOf } from './record'
import { stampIn } from './version'

export interface Asked {
  question: Omit<Question, 'id'>
  /** The ids of the records that were settled with it. */
  ids: string[]
}

/** For each record in a clash with its deletion, the records that were deleted with it. */
function ownedByTheSpared(outcomes: Map<string, Outcome>): Map<string, Place[]> {
  const owned = new Map<string, Place[]>()
  for (const [id, { kept, other }] of outcomes) if (kept && !other) owned.set(id, [])
  for (const [id, { sides }] of outcomes) {
    const record = sides[0].find(id) ?? sides[1].find(id)
    owned.get((record && deletedWith(record)) ?? '')?.push({ id })
  }
  return owned
}

/** Makes the question about one clash, and settles `places` in `outcomes` for the version that is kept. */
function ask(about: string, outcome: Outcome, places: Place[], outcomes: Map<string, Outcome>): Asked {
  const { sides } = outcome
  const kept = outcome.kept ? [outcome.kept] : []
  const other = outcome.other ? [outcome.other] : []
  const drops = outcome.other ? [] : [about]
  const ids = [about]
  for (const { id, field } of [...places].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const [first, second] = sides.map((side) => side.find(id))
    const own = outcomes.get(id)
    if (field === undefined) {
      if (!own) continue
      outcomes.set(id, settled(first, sides))
      if (second) other.push(second)
      else drops.push(id)
    } else {
      const now = own ?? settled(first, sides)
      if (!first || !second || !now.kept || !now.other) continue
      const taking = (record: CampaignRecord, from: CampaignRecord): CampaignRecord => ({
        ...record,
        [field]: fieldOf(from, field),
      })
      kept.push(taking(now.kept, first))
      other.push(taking(now.kept, second))
      if (!own) continue
      outcomes.set(id, { ...own, kept: taking(now.kept, first), other: taking(now.other, first) })
    }
    ids.push(id)
  }
  const [keptAt = null, otherAt = null] = sides.map((side) => latestTime(stampIn(side, about)))
  const versions = { kept: { at: keptAt, records: kept }, other: { at: otherAt, records: other } }
  return { question: { kind: 'question', about, ...versions, drops }, ids }
}

/** A question for each clash. Those that take other records with them come first, so that nothing is asked twice. */
export function askAbout(outcomes: Map<string, Outcome>): Asked[] {
  const owned = ownedByTheSpared(outcomes)
  const clashes = [...outcomes]
    .filter(([, outcome]) => isClash(outcome))
    .map(([id, { kept, other }]) => ({
      id,
      places: kept && other ? companionsOfClash(kept, other) : (owned.get(id) ?? []),
    }))
    .sort((a, b) => b.places.length - a.places.length || (a.id < b.id ? -1 : 1))
  return clashes.flatMap(({ id, places }) => {
    const outcome = outcomes.get(id)
    return outcome && isClash(outcome) ? ask(id, outcome, places, outcomes) : []
  })
}
