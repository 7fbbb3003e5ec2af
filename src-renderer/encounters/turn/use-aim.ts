import type { Action, Attack } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { currentIntent } from '@shared/encounter/plans'
import { findFighter, isSeen, isStanding, likelyTarget } from '@shared/encounter/roster'
import { allowsStyle, burstsFor, likelyArm, sharedCover, splitsWith } from '@shared/encounter/strikes'
import { armsAgainst } from '@shared/rules/combatant'
import { spareEnergy } from '@shared/rules/kaiju'
import { WRESTLING } from '@shared/rules/profile'
import { useEffect, useState } from 'react'
import { useSteady } from '../../ui/use-steady'
import { dismissRefusal } from '../gesture'
import { setHeld, useHeld, withTurn, type Choices } from './held-choices'

/** The attack that the acting fighter would make on Enter: what the GM has chosen, and likely defaults for the rest. */
export interface Aim {
  /** Whether a target is there to be chosen now. */
  choosing: boolean
  chosen: Choices
  target: Fighter | undefined
  choose: (choices: Choices) => void
  /** Keeps what is chosen for the fighter's next turn. A holder who has chosen only a weapon or a style keeps no target. */
  keep: (why?: 'hold') => void
  /** Another action that the pointer or the focus is on, for the timeline. */
  previewed: Action | null
  preview: (action: Action | null) => void
}

/** The chosen attack on this target. Choices that do not suit the weapon fall away. */
export function attackOn(fight: Fight, attacker: Fighter, target: Fighter, chosen: Choices): Attack {
  const arms = armsAgainst(attacker, target, fight.rules)
  const arm = arms.find(({ key }) => key === chosen.weapon) ?? likelyArm(fight, attacker, target)
  const wanted = chosen.style ?? attacker.turn.openingDue ?? 'standard'
  const { ranged } = arm.weapon
  const burst = burstsFor(fight, attacker, arm).find((shots) => shots === chosen.burst)
  const { location, unaware, situation, extraDamage } = chosen
  const primal = Math.min(chosen.primal ?? 0, spareEnergy(attacker, 'primal'))
  const second = findFighter(fight, chosen.secondTargetId ?? null)
  const secondTargetId = splitsWith(burst, target, second) ? second?.id : undefined
  const cover = sharedCover([target.id, secondTargetId ?? []].flat().map((id) => chosen.covers?.[id]))
  return {
    ...{ location, unaware, situation, extraDamage, primal, burst, secondTargetId },
    type: 'attack',
    targetId: target.id,
    weapon: arm.key,
    style: allowsStyle(fight, arm, wanted) ? wanted : 'standard',
    range: ranged ? chosen.range : undefined,
    cover: ranged && cover > 0 ? cover : undefined,
    forHold: arm.key === WRESTLING ? chosen.forHold : undefined,
  }
}

/** An attack that was put off lapses with its target. */
function stillOn(fight: Fight, choices: Choices = {}): Choices {
  const target = findFighter(fight, choices.targetId ?? null)
  return choices.targetId === undefined || (target && isStanding(target)) ? choices : {}
}

/** Whoever cuts in on a foe most likely means to stop them. */
function interruptedFoe(fight: Fight, acting: Fighter | undefined): Fighter | undefined {
  const other = findFighter(fight, fight.interrupted.at(-1)?.fighterId ?? null)
  return other && other.sideId !== acting?.sideId && isSeen(other) ? other : undefined
}

export function useAim(encounterId: string, fight: Fight): Aim {
  const acting = findFighter(fight, fight.actingId)
  const actingId = acting?.id ?? ''
  const turn = JSON.stringify([fight.round, fight.count, fight.actingId, fight.slots.length])
  const { turns, positions, putOff } = useHeld(encounterId)
  const now = turns.get(turn) ?? stillOn(fight, putOff[actingId])
  const chosen: Choices = { ...positions[actingId], ...now }
  const [pointed, setPointed] = useState<{ turn: string; action: Action } | null>(null)

  const intent = currentIntent(fight)
  const heldBy = fight.order === 'tactical' ? null : acting?.heldBy
  const wanted =
    findFighter(fight, heldBy ?? chosen.targetId ?? intent?.targetId ?? null) ?? interruptedFoe(fight, acting)
  const target =
    wanted && wanted !== acting && (isStanding(wanted) || chosen.targetId)
      ? wanted
      : acting && likelyTarget(fight, acting)

  // What was put off is for one turn only, and becomes that turn's choices.
  const takeUp = useSteady(() => {
    if (!putOff[actingId]) return
    setHeld(encounterId, { turns: withTurn(turns, turn, now), putOff: { ...putOff, [actingId]: undefined } })
  })
  useEffect(takeUp, [takeUp, turn])

  const choose = useSteady((choices: Choices) => {
    dismissRefusal()
    setPointed(null)
    const { range, covers } = { ...chosen, ...choices }
    setHeld(encounterId, {
      turns: withTurn(turns, turn, { ...now, ...choices }),
      positions: { ...positions, [actingId]: { range, covers } },
    })
  })
  const preview = useSteady((action: Action | null) => {
    if (fight.order === 'phased') setPointed(action && { turn, action })
  })
  const keep = useSteady((why?: 'hold') => {
    const isOpen = why === 'hold' && Object.keys(now).every((key) => key === 'weapon' || key === 'style')
    setHeld(encounterId, {
      turns: withTurn(turns, turn, now),
      putOff: { ...putOff, [actingId]: isOpen ? now : { ...now, targetId: target?.id } },
    })
  })

  return {
    choosing:
      acting !== undefined &&
      !heldBy &&
      fight.steps.length === 0 &&
      (fight.order !== 'tactical' || intent?.kind === 'attack'),
    chosen,
    target,
    choose,
    keep,
    previewed: pointed?.turn === turn ? pointed.action : null,
    preview,
  }
}
