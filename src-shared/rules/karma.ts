import { z } from 'zod'
import type { Thrown } from './dice'
import { opponentOf, PARTIES, type Party } from './tests'

/** One token: `by` takes their own high die, or forces the opponent's low one. */
export const karmaSpendSchema = z.object({ by: z.enum(PARTIES), takes: z.enum(['own-high', 'their-low']) })
export type KarmaSpend = z.infer<typeof karmaSpendSchema>

export function karmaTarget(spend: KarmaSpend): Party {
  return spend.takes === 'own-high' ? spend.by : opponentOf(spend.by)
}

/** Karma needs three faces to choose from, and each use is open to a side once in a test. */
export function karmaOptions(by: Party, dice: Record<Party, Thrown>, spent: KarmaSpend[]): KarmaSpend[] {
  const options: KarmaSpend[] = [
    { by, takes: 'own-high' },
    { by, takes: 'their-low' },
  ]
  return options.filter((option) => {
    const { hand, faces } = dice[karmaTarget(option)]
    const used = spent.some((spend) => spend.by === by && spend.takes === option.takes)
    return hand === 'middle' && faces.length > 0 && !used
  })
}

/** House rule: a high and a low token on the same dice cancel out. */
export function withKarma(dice: Record<Party, Thrown>, spent: KarmaSpend[]): Record<Party, Thrown> {
  const shifted = (party: Party): Thrown => {
    const tokens = spent.filter((spend) => karmaTarget(spend) === party)
    if (tokens.length !== 1) return dice[party]
    const pick = tokens[0]?.takes === 'own-high' ? Math.max : Math.min
    return { ...dice[party], value: pick(...dice[party].faces) }
  }
  return spent.length === 0 ? dice : { acting: shifted('acting'), resisting: shifted('resisting') }
}

/** Those of a side's options that could change what the roll means, with the tokens that it has. */
export function helpfulKarma(
  options: KarmaSpend[],
  tokens: number,
  meaningWith: (more: KarmaSpend[]) => unknown,
): KarmaSpend[] {
  const changes = (more: KarmaSpend[]): boolean =>
    more.length <= tokens && meaningWith(more) !== meaningWith([])
  const helpful = options.filter((option) => changes([option]))
  return helpful.length === 0 && changes(options) ? options : helpful
}
