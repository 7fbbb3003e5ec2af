import { canOpen } from '@shared/encounter/countdown/initiative'
import { isFullPhased } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { signed } from '@shared/rules/modifiers'
import { STYLES } from '@shared/rules/styles'
import type { ReactNode } from 'react'
import { Field, Select } from '../../ui/fields'
import type { Running } from '../running'

const OPENINGS = (['snap', 'aim'] as const).map(
  (style) => [style, `${STYLES[style].name} (${signed(STYLES[style].initiative)} initiative)`] as const,
)

/** A shooter in the phased order declares the round's first action with the initiative roll. */
export function OpeningChoice({ fight, send, fighter }: Running & { fighter: Fighter }): ReactNode {
  if (!isFullPhased(fight) || !('turn' in fighter) || !canOpen(fighter, fight.rules)) return null
  return (
    <Field label="Opens each round with">
      <Select
        label="Opens each round with"
        value={fighter.turn.opening}
        options={[[null, 'Anything'], ...OPENINGS]}
        onChange={(style) => send({ type: 'open-with', fighterId: fighter.id, style })}
      />
    </Field>
  )
}
