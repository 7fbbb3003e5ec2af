import type { Action, Choices } from '@shared/encounter/actions'
import { aimOf, type Aim as FightAim } from '@shared/encounter/aim'
import type { Fight } from '@shared/encounter/fight'
import { isSame } from '@shared/same'
import { useState } from 'react'
import { setUp } from '../../fights/gesture'
import { useSteady } from '../../ui/use-steady'

export interface Aim extends FightAim {
  choose: (choices: Choices) => void
  /** Another action that the pointer has moved to, for the timeline. */
  previewed: Action | null
  preview: (action: Action | null) => void
}

export function useAim(encounterId: string, fight: Fight): Aim {
  // A pointer at rest previews nothing once the fight has changed.
  const [pointed, setPointed] = useState<{ fight: Fight; action: Action } | null>(null)
  const previewed = pointed?.fight === fight ? pointed.action : null
  const aim = aimOf(fight)
  const choose = useSteady((choices: Choices) => {
    // A circumstance is about the target on show, who must stay the target through a hold.
    const suitsAnyone = choices.weapon !== undefined || choices.style !== undefined
    setPointed(null)
    setUp(encounterId, fight.actingId ?? '', suitsAnyone ? choices : { targetId: aim.target?.id, ...choices })
  })
  const preview = useSteady((action: Action | null) => {
    if (fight.order === 'phased' && !isSame(action, previewed)) setPointed(action && { fight, action })
  })
  return { ...aim, choose, previewed, preview }
}
