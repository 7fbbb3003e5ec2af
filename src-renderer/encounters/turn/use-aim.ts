import type { Action, Attack } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { currentIntent } from '@shared/encounter/plans'
import { findFighter, foesOf, isStanding, likelyTarget } from '@shared/encounter/roster'
import { allowsStyle, likelyArm } from '@shared/encounter/strikes'
import { armsAgainst } from '@shared/rules/combatant'
import type { Range } from '@shared/rules/house-rules'
import { spareEnergy } from '@shared/rules/kaiju'
import { WRESTLING } from '@shared/rules/profile'
import { useState } from 'react'
import { useSteady } from '../../ui/use-steady'
import { dismissRefusal } from '../gesture'

export type Choices = Partial<Omit<Attack, 'type'>> & { resistance?: number }

/** The attack that the acting fighter would make on Enter: what the GM has chosen, and likely defaults for the rest. */
export interface Aim {
  /** Whether a target is there to be chosen now. */
  choosing: boolean
  chosen: Choices
  target: Fighter | undefined
  choose: (choices: Choices) => void
  /** Another action that the pointer or the focus is on, for the timeline. */
  previewed: Action | null
  preview: (action: Action | null) => void
}

/** The chosen attack on this target. Choices that do not suit the weapon fall away. */
export function attackOn(fight: Fight, attacker: Fighter, target: Fighter, chosen: Choices): Attack {
  const arms = armsAgainst(attacker, target, fight.rules)
  const arm = arms.find(({ key }) => key === chosen.weapon) ?? likelyArm(fight, attacker, target)
  const wanted = chosen.style ?? attacker.turn.openingDue ?? 'standard'
  const { ranged, auto } = arm.weapon
  const burst = ranged && (auto || !fight.rules.burstsNeedAuto) ? chosen.burst : undefined
  const { location, unaware, situation, extraDamage } = chosen
  const primal = Math.min(chosen.primal ?? 0, spareEnergy(attacker, 'primal'))
  return {
    ...{ location, unaware, situation, extraDamage, primal, burst },
    type: 'attack',
    targetId: target.id,
    weapon: arm.key,
    style: allowsStyle(fight, arm, wanted) ? wanted : 'standard',
    range: ranged ? chosen.range : undefined,
    cover: ranged ? chosen.cover : undefined,
    secondTargetId: burst === 10 && chosen.secondTargetId !== target.id ? chosen.secondTargetId : undefined,
    forHold: arm.key === WRESTLING ? chosen.forHold : undefined,
  }
}

/** A foe whom the GM chose, and the fighter's last target at that time. */
interface Mark {
  targetId: string
  lastTargetId: string | null
}

/** A chosen foe stays chosen through drawing, reloading or holding, until the fighter has gone for someone. */
function markedFoe(fight: Fight, acting: Fighter, mark: Mark | undefined): Fighter | undefined {
  if (mark?.lastTargetId !== acting.lastTargetId) return undefined
  return foesOf(fight, acting).find(({ id }) => id === mark.targetId)
}

export function useAim(fight: Fight): Aim {
  const acting = findFighter(fight, fight.actingId)
  const turn = JSON.stringify([fight.round, fight.count, fight.actingId, fight.slots.length])
  const [held, setHeld] = useState<{ turn: string; choices: Choices; previewed: Action | null }>({
    turn,
    choices: {},
    previewed: null,
  })
  // A shooter is usually as far away as last time.
  const [ranges, setRanges] = useState<ReadonlyMap<string | null, Range>>(new Map())
  const [marks, setMarks] = useState<ReadonlyMap<string, Mark>>(new Map())
  const now = held.turn === turn ? held : { turn, choices: {}, previewed: null }
  const chosen: Choices = { range: ranges.get(fight.actingId), ...now.choices }

  const choose = useSteady((choices: Choices) => {
    dismissRefusal()
    setHeld({ turn, choices: { ...now.choices, ...choices }, previewed: null })
    if (choices.range) setRanges(new Map(ranges).set(fight.actingId, choices.range))
    const { targetId } = choices
    if (acting && targetId)
      setMarks(new Map(marks).set(acting.id, { targetId, lastTargetId: acting.lastTargetId }))
  })
  const preview = useSteady((previewed: Action | null) => {
    if (fight.order === 'phased') setHeld({ ...now, previewed })
  })

  const intent = currentIntent(fight)
  const wanted = findFighter(fight, chosen.targetId ?? intent?.targetId ?? null)
  const likely = acting && (markedFoe(fight, acting, marks.get(acting.id)) ?? likelyTarget(fight, acting))
  return {
    choosing:
      acting !== undefined &&
      fight.steps.length === 0 &&
      (fight.order !== 'tactical' || intent?.kind === 'attack'),
    chosen,
    target: wanted && (isStanding(wanted) || chosen.targetId) ? wanted : likely,
    choose,
    previewed: now.previewed,
    preview,
  }
}
