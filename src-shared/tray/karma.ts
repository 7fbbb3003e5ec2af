import type { HouseRules } from '../rules/house-rules'
import { karmaOptions, karmaTarget, withKarma, type KarmaSpend } from '../rules/karma'
import type { Party } from '../rules/tests'
import { outcomeOf, type Cast, type Outcome } from './checks'

export interface KarmaOffer {
  spend: KarmaSpend
  /** What the roll would become. */
  outcome: Outcome
}

/** The ways for a side to spend a token that would change a die. */
export function karmaOffers(by: Party, cast: Cast, spent: KarmaSpend[], rules: HouseRules): KarmaOffer[] {
  const now = withKarma(cast.dice, spent)
  return karmaOptions(by, cast.dice, spent)
    .filter((spend) => {
      const target = karmaTarget(spend)
      return withKarma(cast.dice, [...spent, spend])[target].value !== now[target].value
    })
    .map((spend) => ({ spend, outcome: outcomeOf(cast, [...spent, spend], rules) }))
}
