import { conditionsOf } from '@shared/encounter/conditions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import type { DamageState } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'

export function Conditions({ fight, fighter }: { fight: Fight; fighter: Fighter }): ReactNode {
  const conditions = conditionsOf(fight, fighter)
  return (
    conditions.length > 0 && (
      <span className="conditions" title={conditions.map(({ text }) => text).join(' · ')}>
        {conditions.map(({ text, tone }, index) => (
          <span key={index} className={`chip ${tone}-tone`}>
            {text}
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
