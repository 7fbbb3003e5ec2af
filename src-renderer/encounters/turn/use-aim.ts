import type { Action } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { currentIntent } from '@shared/encounter/plans'
import { findFighter, isSeen, isStanding, likelyTarget } from '@shared/encounter/roster'
import { isSame } from '@shared/same'
import { useEffect, useState } from 'react'
import { dismissRefusal } from '../../fights/gesture'
import { heldIn, setHeld, useHeld, withTurn, type Choices, type Held } from '../../fights/held-choices'
import { useSteady } from '../../ui/use-steady'

/** The attack that the acting fighter would make on Enter: what the GM has chosen, and likely defaults for the rest. */
export interface Aim {
  /** Whether a target is there to be chosen now. */
  choosing: boolean
  chosen: Choices
  target: Fighter | undefined
  positions: Held['positions']
  choose: (choices: Choices) => void
  /** Keeps what is chosen for the fighter's next turn. A holder who has chosen only a weapon or a style keeps no target. */
  keep: (why?: 'hold') => void
  /** Another action that the pointer has moved to, for the timeline. A pointer at rest previews nothing in a new turn. */
  previewed: Action | null
  preview: (action: Action | null) => void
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

export const turnKey = ({ round, count, actingId, slots }: Fight): string =>
  JSON.stringify([round, count, actingId, slots.length])

const choicesNow = (fight: Fight, { turns, putOff }: Held): Choices =>
  turns.get(turnKey(fight)) ?? stillOn(fight, putOff[fight.actingId ?? ''])

function aimIn(fight: Fight, held: Held): Pick<Aim, 'choosing' | 'chosen' | 'target' | 'positions'> {
  const acting = findFighter(fight, fight.actingId)
  const { positions } = held
  const chosen: Choices = { ...positions[acting?.id ?? ''], ...choicesNow(fight, held) }
  const intent = currentIntent(fight)
  const heldBy = fight.order === 'tactical' ? null : acting?.heldBy
  const wanted =
    findFighter(fight, heldBy ?? chosen.targetId ?? intent?.targetId ?? null) ?? interruptedFoe(fight, acting)
  const target =
    wanted && wanted !== acting && (isStanding(wanted) || chosen.targetId)
      ? wanted
      : acting && likelyTarget(fight, acting)
  const choosing =
    acting !== undefined &&
    !heldBy &&
    fight.steps.length === 0 &&
    (fight.order !== 'tactical' || intent?.kind === 'attack')
  return { choosing, chosen, target, positions }
}

/** What `aim` will be once the fight is as `later`. */
export const aimAhead = (encounterId: string, later: Fight, aim: Aim): Aim => ({
  ...aim,
  ...aimIn(later, heldIn(encounterId)),
  previewed: null,
})

export function useAim(encounterId: string, fight: Fight): Aim {
  const actingId = fight.actingId ?? ''
  const turn = turnKey(fight)
  const held = useHeld(encounterId)
  const { turns, positions, putOff } = held
  const now = choicesNow(fight, held)
  const { choosing, chosen, target } = aimIn(fight, held)
  const [pointed, setPointed] = useState<{ turn: string; action: Action } | null>(null)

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
    const next = action && { turn, action }
    if (fight.order === 'phased' && !isSame(next, pointed)) setPointed(next)
  })
  const keep = useSteady((why?: 'hold') => {
    const isOpen = why === 'hold' && Object.keys(now).every((key) => key === 'weapon' || key === 'style')
    setHeld(encounterId, {
      turns: withTurn(turns, turn, now),
      putOff: { ...putOff, [actingId]: isOpen ? now : { ...now, targetId: target?.id } },
    })
  })

  return {
    choosing,
    chosen,
    target,
    positions,
    choose,
    keep,
    previewed: pointed?.turn === turn ? pointed.action : null,
    preview,
  }
}
