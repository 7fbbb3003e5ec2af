import { alliesOf, campsOf, type Allegiance } from '@shared/encounter/alliances'
import type { Side } from '@shared/encounter/fight'
import { withAnd } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Select } from '../ui/fields'

interface AllegianceProps {
  sides: readonly Side[]
  side: Side
  onChange: (allegiance: Allegiance) => void
}

/** Two sides are simply foes, so it stays out of sight until there is a third. */
export function AllegianceSelect({ sides, side, onChange }: AllegianceProps): ReactNode {
  const [ally] = alliesOf(sides, side)
  if (sides.length <= 2 && !side.neutral && !ally) return null
  const others = campsOf(sides.filter(({ id }) => id !== side.id)).map((camp) => {
    const names = withAnd(camp.map(displayName))
    return [{ allyId: camp[0]?.id ?? '' }, `Allied with ${names}`] as const
  })
  const current = others.find(([{ allyId }]) => allyId === ally?.id)?.[0]
  return (
    <Select<Allegiance>
      label={`Allegiance of ${displayName(side)}`}
      value={side.neutral ? 'neutral' : (current ?? 'alone')}
      options={[['alone', 'Fights alone'], ...others, ['neutral', 'Neutral: takes no turns']]}
      onChange={onChange}
    />
  )
}
