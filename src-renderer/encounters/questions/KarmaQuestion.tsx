import { effectOf } from '@shared/encounter/effects'
import { karmaOffers, resultWith, rollerIn } from '@shared/encounter/rolling'
import type { TestStep } from '@shared/encounter/steps'
import type { Thrown } from '@shared/rules/dice'
import type { KarmaSpend } from '@shared/rules/karma'
import { DEGREE_NAMES, PARTIES, type Party } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { Sum } from '../../ui/Sum'
import { weaponKey } from '../runner/keys'
import type { Running } from '../runner/running'
import { QuestionCard } from './QuestionCard'
import { partyName, titleOf } from './titles'

/** The dice are down, and a token could change what they mean. Its keys are letters: digits may be the next roll's. */
export function KarmaQuestion({
  fight,
  send,
  step,
  dice,
}: Running & { step: TestStep; dice: Record<Party, Thrown> }): ReactNode {
  const result = resultWith(fight, step, dice)
  const offers = karmaOffers(fight, step)
  const { kind, title } = titleOf(fight, step)
  const nameFor = (party: Party): string => partyName(fight, step, party)
  const effectWith = (...more: KarmaSpend[]): string =>
    effectOf(fight, step, resultWith(fight, step, dice, more).degree)
  return (
    <QuestionCard kind={`${kind}: spend Karma?`} title={title}>
      <p className="eyebrow question-whose">
        {DEGREE_NAMES[result.degree]} for {nameFor('acting')}
      </p>
      <div className="row wrap">
        <Button look="primary" keys="Enter" data-keys="N" onClick={() => send({ type: 'decline' })}>
          Keep it: {effectWith()}
        </Button>
        {offers.map((spend, index) => (
          <Button key={index} keys={weaponKey(index)} onClick={() => send({ type: 'karma', ...spend })}>
            {nameFor(spend.by)} ({rollerIn(fight, step, spend.by)?.vitals.karma} Karma){' '}
            {spend.takes === 'own-high' ? 'takes the high die' : 'forces the low die'}: {effectWith(spend)}
          </Button>
        ))}
      </div>
      {PARTIES.map((party) => {
        const both = offers.filter(({ by }) => by === party)
        if (both.length < 2 || (rollerIn(fight, step, party)?.vitals.karma ?? 0) < 2) return null
        return (
          <p key={party} className="soft small-print">
            If {nameFor(party)} does both: {effectWith(...both)}.
          </p>
        )
      })}
      <div className="question-sides">
        {PARTIES.map((party) => (
          <div key={party} className="stack tight">
            <b className="clip">{nameFor(party)}</b>
            <Sum modifiers={result[party].modifiers} dice={result[party].dice} />
          </div>
        ))}
      </div>
    </QuestionCard>
  )
}
