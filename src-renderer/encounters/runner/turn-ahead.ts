import type { Encounter } from '@shared/campaign/encounter'
import type { Fight } from '@shared/encounter/fight'
import { isDecided } from '@shared/encounter/roster'
import { fightChange } from '@shared/fights/fight-change'
import { PASS } from '../turn/main-action'
import { aimAhead, type Aim } from '../turn/use-aim'

/** All that the order and the turn are drawn from. Scenes are compared as JSON is, so a Map or a Set has no place here. */
export interface Scene {
  encounter: Encounter
  fight: Fight
  aim: Aim
}

const MOST_DRAWN_WHOLE = 24

/** Of so long an order only the rows in view are laid out, and none are in view on the spare board. */
export const isCrowded = ({ fighters }: Fight): boolean => fighters.length > MOST_DRAWN_WHOLE

const isPlainTurn = (fight: Fight): boolean =>
  fight.order !== 'tactical' && fight.actingId !== null && fight.steps.length === 0 && !isDecided(fight)

/** The turn that a pass would lead to. It is played on a copy, so it uses up none of the fight's dice. */
export function turnAhead({ encounter, fight, aim }: Scene): Scene | null {
  if (fight.actingId === null || !isPlainTurn(fight) || isCrowded(fight)) return null
  const passed = fightChange(encounter, { type: 'act', fighterId: fight.actingId, action: PASS })
  const next = passed.change && passed.encounter.fight
  if (!next || !isPlainTurn(next) || isCrowded(next)) return null
  return { encounter: passed.encounter, fight: next, aim: aimAhead(encounter.id, next, aim) }
}
