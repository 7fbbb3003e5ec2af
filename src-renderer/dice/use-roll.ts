import type { Character } from '@shared/campaign/character'
import { seedGenerator } from '@shared/rules/dice'
import type { HouseRules } from '@shared/rules/house-rules'
import type { KarmaSpend } from '@shared/rules/karma'
import { displayName } from '@shared/rules/sheet'
import { PARTIES, type Party } from '@shared/rules/tests'
import { castDice } from '@shared/tray/cast'
import { outcomeOf, type Cast } from '@shared/tray/checks'
import type { PastRoll } from '@shared/tray/history'
import { karmaOffers, type KarmaOffer } from '@shared/tray/karma'
import { useEffect, useMemo, useState } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { newId, newSeed } from '../state/random'
import { forgetRoll, rememberRoll } from './roll-history'
import { spendKarma, spendOnRoll } from './spending'
import type { Tray } from './use-tray'

interface Rolled extends Pick<PastRoll, 'id' | 'at' | 'title'> {
  casts: Cast[]
  rules: HouseRules
  /** The sides that may spend Karma. Someone rolling a bare number has no sheet, so their tokens are the table's to count. */
  spenders: { by: Party; characterId: string | null }[]
  /** Of an opposed test: whose result it is. */
  actor: string | null
  /** The line of history that paid for its energy. Undoing that takes the roll back too. */
  energy: string | null
  /** A token counts while the line of history that paid for it exists, so Undo takes back both. */
  tokens: { spend: KarmaSpend; receipt: string | null }[]
}

export interface Offer extends KarmaOffer {
  payer: Character | undefined
}

export interface Rolling {
  shown: PastRoll | null
  actor: Rolled['actor']
  offers: Offer[]
  /** Answers with what is wrong with the typed dice, by slot. */
  roll: (typed: ReadonlyMap<string, string>) => ReadonlyMap<string, string>
  spend: (offer: Offer) => void
}

const actorName = (character: Character | undefined): string =>
  character ? displayName(character) : 'the acting side'

function spentOn({ tokens }: Rolled, paid: (receipt: string) => unknown): KarmaSpend[] {
  return tokens.filter(({ receipt }) => receipt === null || paid(receipt)).map(({ spend }) => spend)
}

function pastRoll(rolled: Rolled, spent: KarmaSpend[]): PastRoll {
  const { id, at, title, casts, rules } = rolled
  return { id, at, title, outcomes: casts.map((cast) => outcomeOf(cast, spent, rules)), karma: spent.length }
}

function offersOn({ casts: [cast], spenders, rules }: Rolled, spent: KarmaSpend[]): Offer[] {
  return spenders.flatMap(({ by, characterId }) => {
    const payer = characterId === null ? undefined : campaign.get('character', characterId)
    const canPay = characterId === null || (payer && payer.role !== 'extra' && payer.vitals.karma > 0)
    if (!cast || !canPay) return []
    return karmaOffers(by, cast, spent, rules).map((offer) => ({ ...offer, payer }))
  })
}

/** The dice on the table, from one throw until the next. */
export function useRoll({ form, set, rules, characters, checks, title }: Tray): Rolling {
  const [thrown, setRolled] = useState<Rolled | null>(null)
  const history = useRecords('history')
  const refunded = thrown?.energy && !campaign.get('history', thrown.energy)
  const rolled = refunded ? null : thrown
  const spent = useMemo(
    () => (rolled ? spentOn(rolled, (receipt) => history.findLast(({ id }) => id === receipt)) : []),
    [rolled, history],
  )
  const shown = useMemo(() => rolled && pastRoll(rolled, spent), [rolled, spent])
  useEffect(() => {
    if (shown) rememberRoll(shown)
    else if (thrown) forgetRoll(thrown.id)
  }, [shown, thrown])

  return {
    shown,
    actor: rolled?.actor ?? null,
    offers: rolled ? offersOn(rolled, spent) : [],
    roll(typed) {
      const cast = castDice(checks, typed, seedGenerator(newSeed()), rules)
      if ('problems' in cast) return cast.problems
      const sides = PARTIES.filter((by) => characters[by] ?? (by === 'acting' && form.kind !== 'blast'))
      const spenders = sides.map((by) => ({ by, characterId: characters[by]?.id ?? null }))
      const energy = characters.acting ? spendOnRoll(characters.acting, form.primal, title) : null
      const actor = form.kind === 'opposed' ? actorName(characters.acting) : null
      set({ primal: 0 })
      setRolled({
        id: newId(),
        at: Date.now(),
        title,
        casts: cast.casts,
        rules,
        actor,
        energy,
        spenders,
        tokens: [],
      })
      return new Map()
    },
    spend({ spend, payer }) {
      if (!rolled) return
      const receipt = payer ? spendKarma(payer, `on a roll (${rolled.title})`) : null
      setRolled({ ...rolled, tokens: [...rolled.tokens, { spend, receipt }] })
    },
  }
}
