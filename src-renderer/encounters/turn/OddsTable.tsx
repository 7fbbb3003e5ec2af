import type { AttackOdds } from '@shared/rules/attack-odds'
import { percent, successChance } from '@shared/rules/chances'
import type { Topic } from '@shared/rules/modifiers'
import type { Severity } from '@shared/rules/vitals'
import type { ReactNode } from 'react'
import { RuleLink } from '../../ui/Sum'

export interface OddsRow {
  name: string
  detail: string
  keys: string | undefined
  chosen: boolean
  odds: AttackOdds
  /** In the phased order, when the fighter would act again. */
  next?: string
  choose: () => void
  preview?: (on: boolean) => void
}

const COLUMNS: [string, Topic][] = [
  ['Hit', 'to-hit'],
  ['Countered', 'counterattack'],
  ['Stun', 'stun'],
  ['Wound', 'wounds'],
  ['Kill', 'wounds'],
]

function Chance({ chance, title }: { chance: number; title?: string }): ReactNode {
  return (
    <td className="chance" title={title} style={{ backgroundSize: `calc(${chance} * (100% - 0.75rem)) 2px` }}>
      {chance === 0 ? '–' : percent(chance)}
    </td>
  )
}

const byDegree = ({ basic, special, exceptional }: Record<Severity, number>): string =>
  `Basic ${percent(basic)} · Special ${percent(special)} · Exceptional ${percent(exceptional)}`

/** Choices, each with the exact odds of the attack that it would make. */
export function OddsTable({ groups }: { groups: { title: string; rows: OddsRow[] }[] }): ReactNode {
  const phased = groups[0]?.rows[0]?.next !== undefined
  return (
    <table className="odds-table">
      <thead>
        <tr>
          <th className="eyebrow">{groups[0]?.title}</th>
          {COLUMNS.map(([name, topic]) => (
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
      {groups.map(({ title, rows }, index) => (
        <tbody key={title}>
          {index > 0 && (
            <tr className="odds-group">
              <th className="eyebrow" scope="rowgroup" colSpan={COLUMNS.length + (phased ? 2 : 1)}>
                {title}
              </th>
            </tr>
          )}
          {rows.map(({ name, detail, keys, chosen, odds, next, choose, preview }, place) => (
            <tr
              key={place}
              className={chosen ? 'chosen' : undefined}
              onClick={choose}
              onMouseEnter={() => preview?.(true)}
              onMouseLeave={() => preview?.(false)}
            >
              <th scope="row">
                <button aria-pressed={chosen} aria-keyshortcuts={keys} title={`${name} ${detail}`}>
                  {keys && <kbd aria-hidden>{keys}</kbd>}
                  <span className="clip">
                    {name} <span className="soft small-print">{detail}</span>
                  </span>
                </button>
              </th>
              <Chance chance={odds.hit} />
              <Chance chance={odds.counter} />
              <Chance chance={successChance(odds.stun)} title={byDegree(odds.stun)} />
              <Chance chance={successChance(odds.wound)} title={byDegree(odds.wound)} />
              <Chance chance={odds.kill} />
              {phased && <td>{next}</td>}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  )
}
