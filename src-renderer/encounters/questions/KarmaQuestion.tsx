import { karmaOffers, resultWith, rollerIn } from '@shared/encounter/rolling'
import { labelOf } from '@shared/encounter/roster'
import type { TestStep } from '@shared/encounter/steps'
import type { Thrown } from '@shared/rules/dice'
import { DEGREE_NAMES, PARTIES, type Party } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { Sum } from '../../ui/Sum'
import { digitKey } from '../runner/keys'
import type { Running } from '../runner/running'
import { QuestionCard } from './QuestionCard'
import { titleOf } from './titles'

/** The dice are down, and a token could change what they mean. */
export function KarmaQuestion({
  fight,
  send,
  step,
  dice,
}: Running & { step: TestStep; dice: Record<Party, Thrown> }): ReactNode {
  const result = resultWith(fight, step, dice)
  const offers = karmaOffers(fight, step)
  const { kind, title } = titleOf(fight, step)
  const nameFor = (party: Party): string => {
    const fighter = rollerIn(fight, step, party)
    return fighter ? labelOf(fight, fighter) : 'Difficulty'
  }
  return (
    <QuestionCard kind={`${kind}: spend Karma?`} title={title}>
      <div className="question-sides">
        {PARTIES.map((party) => (
          <div key={party} className="stack tight">
            <b className="clip">{nameFor(party)}</b>
            <Sum modifiers={result[party].modifiers} dice={result[party].dice} />
          </div>
        ))}
      </div>
      <div className="row wrap">
        <Button look="primary" keys="Enter" onClick={() => send({ type: 'decline' })}>
          Keep it: {DEGREE_NAMES[result.degree]} for {nameFor('acting')}
        </Button>
        {offers.map((spend, index) => (
          <Button key={index} keys={digitKey(index)} onClick={() => send({ type: 'karma', ...spend })}>
            {nameFor(spend.by)} ({rollerIn(fight, step, spend.by)?.vitals.karma} Karma){' '}
            {spend.takes === 'own-high' ? 'takes the high die' : 'forces the low die'}:{' '}
            {DEGREE_NAMES[resultWith(fight, step, dice, [spend]).degree]}
            {spend.by === 'resisting' && ` for ${nameFor('acting')}`}
          </Button>
        ))}
      </div>
      {PARTIES.map((party) => {
        const both = offers.filter(({ by }) => by === party)
        if (both.length < 2 || (rollerIn(fight, step, party)?.vitals.karma ?? 0) < 2) return null
        return (
          <p key={party} className="soft small-print">
            If {nameFor(party)} does both: {DEGREE_NAMES[resultWith(fight, step, dice, both).degree]} for{' '}
            {nameFor('acting')}.
          </p>
        )
      })}
    </QuestionCard>
  )
}
