import './odds-table.css'
import type { AttackOdds } from '@shared/rules/attack-odds'
import { percent, successChance } from '@shared/rules/chances'
import type { Topic } from '@shared/rules/modifiers'
import type { Severity } from '@shared/rules/vitals'
import { memo, useContext, type ReactNode } from 'react'
import { RuleLink } from '../ui/Sum'
import { Offering } from './offer-list'
import type { Offer } from './offers'

export interface OddsRow {
  offer: Offer
  detail: string
  chosen: boolean
  odds: AttackOdds
  /** In the phased order, when the fighter would act again. */
  next?: string
  preview?: (on: boolean) => void
}

const COLUMNS: [string, Topic][] = [
  ['Hit', 'to-hit'],
  ['Countered', 'counterattack'],
  ['Stun', 'stun'],
  ['Wound', 'wounds'],
  ['Kill', 'wounds'],
]

const VEHICLE_COLUMNS = COLUMNS.with(-1, ['Wreck', 'structures'])

function cell(chance: number, title?: string): ReactNode {
  return <td title={title}>{chance === 0 ? '–' : percent(chance)}</td>
}

const Head = memo(function Head({
  title,
  phased,
  vehicle,
}: {
  title: string | undefined
  phased: boolean
  vehicle: boolean
}): ReactNode {
  return (
    <thead>
      <tr>
        <th className="eyebrow">{title}</th>
        {(vehicle ? VEHICLE_COLUMNS : COLUMNS).map(([name, topic]) => (
          <th key={name} className={name === 'Countered' ? 'wide' : undefined}>
            <RuleLink topic={topic}>{name}</RuleLink>
          </th>
        ))}
        {phased && (
          <th>
            <RuleLink topic="phased">Next</RuleLink>
          </th>
        )}
      </tr>
    </thead>
  )
})

const Choice = memo(function Choice({
  name,
  detail,
  keys,
  chosen,
}: Pick<OddsRow, 'detail' | 'chosen'> & { name: string; keys: string | undefined }): ReactNode {
  return (
    <th scope="row">
      <button aria-pressed={chosen} aria-keyshortcuts={keys} title={`${name} ${detail}`}>
        {keys && <kbd aria-hidden>{keys}</kbd>}
        <span>
          {name} <span className="soft small-print">{detail}</span>
        </span>
      </button>
    </th>
  )
})

const byDegree = ({ basic, special, exceptional }: Record<Severity, number>): string =>
  `Basic ${percent(basic)} · Special ${percent(special)} · Exceptional ${percent(exceptional)}`

interface OddsTableProps {
  groups: { title: string; rows: OddsRow[] }[]
  /** The target is one, and is wrecked by any Exceptional result. */
  vehicle: boolean
}

/** Choices, each with the exact odds of the attack that it would make. */
export function OddsTable({ groups, vehicle }: OddsTableProps): ReactNode {
  const { take } = useContext(Offering)
  const phased = groups[0]?.rows[0]?.next !== undefined
  return (
    <table className="odds-table">
      <Head title={groups[0]?.title} phased={phased} vehicle={vehicle} />
      {groups.map(({ title, rows }, index) => (
        <tbody key={title}>
          {index > 0 && (
            <tr className="odds-group">
              <th className="eyebrow" scope="rowgroup" colSpan={COLUMNS.length + (phased ? 2 : 1)}>
                {title}
              </th>
            </tr>
          )}
          {rows.map(({ offer, detail, chosen, odds, next, preview }, place) => (
            <tr
              key={place}
              className={chosen ? 'chosen' : undefined}
              onClick={() => take(offer)}
              onMouseMove={() => preview?.(true)}
              onMouseLeave={() => preview?.(false)}
            >
              <Choice name={offer.label} detail={detail} keys={offer.key} chosen={chosen} />
              {cell(odds.hit)}
              {cell(odds.counter)}
              {cell(successChance(odds.stun), byDegree(odds.stun))}
              {cell(successChance(odds.wound), byDegree(odds.wound))}
              {cell(vehicle ? odds.wound.exceptional : odds.kill)}
              {phased && <td>{next}</td>}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  )
}
