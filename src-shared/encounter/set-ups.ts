import type { Choices } from './actions'
import type { Fight } from './fight'
import type { Fighter } from './fighter'

// What the GM has chosen for a fighter's next action. It lasts until they take it.

export function choicesOf({ setUps }: Fight, fighterId: string | null): Choices {
  return setUps.find((setUp) => setUp.fighterId === fighterId)?.choices ?? {}
}

export function dropSetUp(fight: Fight, fighterId: string): void {
  if (fight.setUps.length > 0) fight.setUps = fight.setUps.filter((setUp) => setUp.fighterId !== fighterId)
}

/** Whoever is out makes no attack, and the attacks that were set up on them lapse. */
export function dropSetUpsOf(fight: Fight, { id }: Fighter): void {
  if (fight.setUps.length > 0)
    fight.setUps = fight.setUps.filter(
      ({ fighterId, choices }) => fighterId !== id && choices.targetId !== id,
    )
}

/** Choosing is no command: it changes nothing but this list. */
export function withChoices(fight: Fight, fighterId: string, choices: Choices): Fight['setUps'] {
  const others = fight.setUps.filter((setUp) => setUp.fighterId !== fighterId)
  return [...others, { fighterId, choices: { ...choicesOf(fight, fighterId), ...choices } }]
}
