import type { FightEvent } from '@shared/encounter/events'
import type { NameOf } from '@shared/encounter/narrate'
import { modifiersText, signed, type Topic } from '@shared/rules/modifiers'
import { DEGREE_NAMES, type Roll } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { RuleLink, Sum } from '../../ui/Sum'

const TESTS: Record<'attack' | 'stun' | 'wound' | 'wreck' | 'blast' | 'test', [string, Topic]> = {
  attack: ['To hit', 'to-hit'],
  stun: ['Stun', 'stun'],
  wound: ['Wound', 'wounds'],
  wreck: ['Damage', 'structures'],
  blast: ['Casualties', 'crowds'],
  test: ['Test', 'tests'],
}

export const hasWorkings = (event: FightEvent): boolean =>
  'result' in event || 'roll' in event || event.type === 'blow'

function Rolled({ name, roll }: { name: string; roll: Roll }): ReactNode {
  return (
    <div>
      <div className="soft clip">{name}</div>
      <Sum modifiers={roll.modifiers} dice={roll.dice} />
    </div>
  )
}

/** Every die and modifier behind one event. */
export function Workings({ event, nameOf }: { event: FightEvent; nameOf: NameOf }): ReactNode {
  if ('result' in event) {
    const [title, topic] = TESTS[event.type]
    const { acting, resisting, margin, degree } = event.result
    const lone =
      event.type === 'blast'
        ? (['The blast', nameOf(event.on)] as const)
        : ([nameOf(event.by), 'Difficulty'] as const)
    const [actor, opponent] = event.on === event.by ? lone : [nameOf(event.by), nameOf(event.on)]
    return (
      <>
        <p className="workings-title">
          <RuleLink topic={topic}>{title}</RuleLink>: {DEGREE_NAMES[degree]} ({signed(margin)})
        </p>
        <Rolled name={actor} roll={acting} />
        <Rolled name={opponent} roll={resisting} />
      </>
    )
  }
  if ('roll' in event) {
    return (
      <Rolled
        name={nameOf(event.by) + ('difficulty' in event ? ` against ${event.difficulty}` : '')}
        roll={event.roll}
      />
    )
  }
  if (event.type !== 'blow') return null
  const margin = event.total - event.defence
  return (
    <p className="workings-title">
      <RuleLink topic="tactical">Attack</RuleLink> {event.total}
      {event.modifiers.length > 0 && ` (${modifiersText(event.modifiers)})`} against defence {event.defence}
      {margin > 0 &&
        event.effect !== 'immune' &&
        `: ${margin} ÷ ${event.divisor} (dice, Endurance and Size) takes ${event.lost}`}
    </p>
  )
}
