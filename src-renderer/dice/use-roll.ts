import type { Character } from '@shared/campaign/character'
import { seedGenerator } from '@shared/rules/dice'
import type { HouseRules } from '@shared/rules/house-rules'
import type { KarmaSpend } from '@shared/rules/karma'
import { displayName } from '@shared/rules/sheet'
import { PARTIES, type Party, type TestResult } from '@shared/rules/tests'
import { castDice } from '@shared/tray/cast'
import { outcomeOf, type Cast, type Outcome } from '@shared/tray/checks'
import type { PastRoll } from '@shared/tray/history'
import { decisiveOffers, karmaOffers, type KarmaOffer } from '@shared/tray/karma'
import { useEffect, useMemo, useState } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { newId, newSeed } from '../state/random'
import { lastGesture } from '../state/undo'
import { holdRoll, settleWaitingRoll } from '../state/waiting-roll'
import { forgetRoll, rememberRoll } from './roll-history'
import { spendKarma, spendOnRoll } from './spending'
import type { Tray } from './use-tray'

interface Rolled extends Pick<PastRoll, 'id' | 'at' | 'title'> {
  casts: Cast[]
  rules: HouseRules
  /** The screen that waits for it asks only whether it succeeds. */
  plain: boolean
  /** The sides that may spend Karma. Someone rolling a bare number has no sheet, so their tokens are the table's to count. */
  spenders: { by: Party; characterId: string | null }[]
  /** Of an opposed test: whose result it is. */
  actor: string | null
  /** The serial of the last gesture before it. */
  after: number | undefined
  /** The line of history that paid for its energy. Undoing that takes the roll back too. */
  energy: string | null
  /** A token counts while the line of history that paid for it exists, so Undo takes back both. */
  tokens: { spend: KarmaSpend; receipt: string | null }[]
}

export interface Offer extends KarmaOffer {
  payer: Character | undefined
  /** What this token and the side's offer before it would do together. */
  withBoth?: Outcome
}

export interface Rolling {
  shown: PastRoll | null
  actor: Rolled['actor']
  offers: Offer[]
  /** A screen is waiting for this result, and Karma could still change it. */
  pending: boolean
  /** Answers with what is wrong with the typed dice, by slot. */
  roll: (typed: ReadonlyMap<string, string>) => ReadonlyMap<string, string>
  spend: (offer: Offer) => void
  settle: () => void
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

function offersOn({ casts: [cast], spenders, rules, plain }: Rolled, spent: KarmaSpend[]): Offer[] {
  return spenders.flatMap(({ by, characterId }) => {
    const payer = characterId === null ? undefined : campaign.get('character', characterId)
    const held = payer && payer.role !== 'extra' ? payer.vitals.karma : 0
    const tokens = characterId === null ? Infinity : held
    if (!cast || tokens === 0) return []
    const offers = karmaOffers(by, cast, spent, rules)
    const open = plain ? decisiveOffers(offers, tokens, cast, spent, rules) : offers
    const oneDecides = plain && decisiveOffers(offers, 1, cast, spent, rules).length > 0
    const both = [...spent, ...open.map(({ spend }) => spend)]
    return open.map((offer, place) => ({
      ...offer,
      payer,
      withBoth: place === 1 && tokens > 1 && !oneDecides ? outcomeOf(cast, both, rules) : undefined,
    }))
  })
}

function resultOf({ outcomes: [outcome] }: PastRoll): TestResult | undefined {
  return outcome?.type === 'test' ? outcome.result : undefined
}

/** The dice on the table, from the throw until the result stands. */
export function useRoll({ request, form, set, rules, characters, checks, title }: Tray): Rolling {
  const [thrown, setRolled] = useState<Rolled | null>(null)
  const [settledId, setSettledId] = useState<string | null>(null)
  const history = useRecords('history')
  const settled = thrown?.id === settledId
  const refunded = !settled && thrown?.energy && !campaign.get('history', thrown.energy)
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

  const offers = rolled && !settled ? offersOn(rolled, spent) : []
  const pending = Boolean(request?.onSettled) && shown !== null && !settled
  const report = (roll: PastRoll | null): void => {
    const result = roll && resultOf(roll)
    if (!result || !request?.onSettled) return
    holdRoll(null)
    setSettledId(roll.id)
    request.onSettled(result)
  }
  const takeBack = ({ id }: Rolled): void => {
    setRolled(null)
    forgetRoll(id)
  }
  useEffect(() =>
    holdRoll(
      pending && rolled
        ? {
            after: rolled.after,
            at: rolled.at,
            letStand: () => report(shown),
            takeBack: () => takeBack(rolled),
          }
        : null,
    ),
  )
  useEffect(() => settleWaitingRoll, [])

  return {
    shown,
    actor: rolled?.actor ?? null,
    offers,
    pending,
    roll(typed) {
      const cast = castDice(checks, typed, seedGenerator(newSeed()), rules)
      if ('problems' in cast) return cast.problems
      const sides = PARTIES.filter((by) => characters[by] ?? (by === 'acting' && form.kind !== 'blast'))
      const spenders = sides.map((by) => ({ by, characterId: characters[by]?.id ?? null }))
      const plain = Boolean(request?.onSettled)
      const after = lastGesture()
      const energy = characters.acting ? spendOnRoll(characters.acting, form, title, request?.stake) : null
      const next = {
        id: newId(),
        at: Date.now(),
        title,
        casts: cast.casts,
        rules,
        plain,
        actor: form.kind === 'opposed' ? actorName(characters.acting) : null,
        after,
        energy,
        spenders,
        tokens: [],
      }
      set({ primal: 0, celestial: 0 })
      setRolled(next)
      // Remembered now, since a screen may answer the result by handing the tray its next test.
      rememberRoll(pastRoll(next, []))
      if (offersOn(next, []).length === 0) report(pastRoll(next, []))
      return new Map()
    },
    spend({ spend, payer }) {
      if (!rolled) return
      const receipt = payer ? spendKarma(payer, `on a roll (${rolled.title})`, request?.stake) : null
      setRolled({ ...rolled, tokens: [...rolled.tokens, { spend, receipt }] })
    },
    settle: () => report(shown),
  }
}
