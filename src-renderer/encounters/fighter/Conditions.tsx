import type { Status } from '@shared/encounter/status'
import type { DamageState } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'
import { RuleLink } from '../../ui/Sum'

/** Each knows how many follow it, for a row that has no room for those (`roster.css`). */
export function Conditions({
  conditions,
  linked,
}: {
  conditions: Status[]
  /** Each opens its rule. */
  linked?: boolean
}): ReactNode {
  return (
    conditions.length > 0 && (
      <span className="conditions" title={conditions.map(({ text }) => text).join(' · ')}>
        {conditions.map(({ text, tone, topic }, index) => (
          <span key={index} className={`chip ${tone}-tone`} data-more={conditions.length - index - 1}>
            <span className="clip">{linked ? <RuleLink topic={topic}>{text}</RuleLink> : text}</span>
          </span>
        ))}
      </span>
    )
  )
}

const DAMAGE_TONES = { intact: 'plain', damaged: 'warn', breached: 'danger', collapsed: 'danger' }

export function DamageChip({ damage }: { damage: DamageState }): ReactNode {
  return <span className={`chip ${DAMAGE_TONES[damage]}-tone`}>{damage}</span>
}
