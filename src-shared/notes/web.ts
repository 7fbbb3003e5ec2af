import type { CampaignReader } from '../campaign/records'
import type { PageRecord } from './pages'
import { tiesOf, wordsFor, type Tie } from './relations'

export interface WebNode {
  record: PageRecord
  /** How many relations away from the middle. */
  step: 0 | 1 | 2
  /** From −1 to 1, with the middle at 0. */
  x: number
  y: number
}

/** All the relations between two records, read from the one that is nearer the middle. */
export interface WebLine {
  from: WebNode
  to: WebNode
  label: string
  secret: boolean
}

export interface Web {
  nodes: WebNode[]
  lines: WebLine[]
  /** How many more are within two steps. */
  leftOut: number
}

/** As many names as fit round each ring. */
const MOST = { inner: 14, outer: 24 }

function linesBetween(nodes: WebNode[], tiesAt: (record: PageRecord) => Tie[]): WebLine[] {
  return nodes.flatMap((from, place) => {
    const ties = from.step < 2 ? tiesAt(from.record) : []
    return nodes.slice(place + 1).flatMap((to) => {
      const between = ties.filter(({ other }) => other === to.record)
      const secret = between.every(({ relation }) => relation.secret)
      return between.length > 0 ? { from, to, label: between.map(wordsFor).join(', '), secret } : []
    })
  })
}

/** A record's relations and theirs, on two rings. Each branch has as much of the circle as it has names. */
export function webOf(campaign: CampaignReader, middle: PageRecord): Web {
  const tiesAt = ({ id }: PageRecord): Tie[] => tiesOf(campaign, id)
  const reached = new Set([middle])
  const newlyReached = (record: PageRecord): PageRecord[] =>
    tiesAt(record).flatMap(({ other }) => (reached.has(other) || !reached.add(other) ? [] : other))
  const all = newlyReached(middle).map((record) => ({ record, beyond: newlyReached(record) }))

  const inner = all.slice(0, MOST.inner)
  const slotsAt = (most: number): number =>
    inner.reduce((sum, { beyond }) => sum + Math.max(1, Math.min(most, beyond.length)), 0)
  let mostEach = MOST.outer
  while (slotsAt(mostEach) > MOST.outer) mostEach--
  const slots = slotsAt(mostEach)
  const hasOuter = inner.some(({ beyond }) => beyond.length > 0)

  const placed = (record: PageRecord, step: 1 | 2, slot: number): WebNode => {
    const [angle, radius] = [(2 * Math.PI * slot) / slots, step === 1 && hasOuter ? 0.56 : 1]
    return { record, step, x: radius * Math.cos(angle), y: radius * Math.sin(angle) }
  }
  const nodes: WebNode[] = [{ record: middle, step: 0, x: 0, y: 0 }]
  let first = 0
  for (const { record, beyond } of inner) {
    const shown = beyond.slice(0, mostEach)
    const width = Math.max(1, shown.length)
    nodes.push(placed(record, 1, first + (width - 1) / 2))
    nodes.push(...shown.map((each, place) => placed(each, 2, first + place)))
    first += width
  }
  nodes.sort((one, other) => one.step - other.step)
  return { nodes, lines: linesBetween(nodes, tiesAt), leftOut: reached.size - nodes.length }
}
