import type { Fight } from '@shared/encounter/fight'
import { karmaOffers, resultWith, rollerIn } from '@shared/encounter/rolling'
import type { TestStep } from '@shared/encounter/steps'
import type { Thrown } from '@shared/rules/dice'
import { DEGREE_NAMES, PARTIES, type Party } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { Sum } from '../../ui/Sum'
import { OfferButtons } from '../OfferButton'
import type { CommandOffer } from '../offers'
import { effectWith } from './answers'
import { partyName } from './titles'

interface KarmaProps {
  fight: Fight
  step: TestStep
  dice: Record<Party, Thrown>
  answers: CommandOffer[]
}

/** The dice are down, and a token could change what they mean. */
export function KarmaQuestion({ fight, step, dice, answers }: KarmaProps): ReactNode {
  const result = resultWith(fight, step, dice)
  const offers = karmaOffers(fight, step)
  const nameFor = (party: Party): string => partyName(fight, step, party)

  return (
    <>
      <p className="eyebrow question-whose">
        {DEGREE_NAMES[result.degree]} for {nameFor('acting')}
      </p>
      <div className="row wrap">
        <OfferButtons offers={answers} />
      </div>
      {PARTIES.map((party) => {
        const both = offers.filter(({ by }) => by === party)
        if (both.length < 2 || (rollerIn(fight, step, party)?.vitals.karma ?? 0) < 2) return null
        return (
          <p key={party} className="soft small-print">
            If {nameFor(party)} does both: {effectWith(fight, step, dice, both)}.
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
    </>
  )
}
