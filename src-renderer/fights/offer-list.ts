import type { Choices } from '@shared/encounter/actions'
import type { Command } from '@shared/encounter/commands'
import { createContext, useContext, useLayoutEffect, useMemo, useState } from 'react'
import { useSteady } from '../ui/use-steady'
import type { Offer } from './offers'

/** All that is on offer in the runner, or in the drawer of a roll outside a fight. */
export interface OfferList {
  all: () => Offer[]
  take: (offer: Offer) => void
  /** Answers with a way to withdraw them. */
  join: (offers: Offer[]) => () => void
}

export const Offering = createContext<OfferList>({ all: () => [], take: () => {}, join: () => () => {} })

/** `offers` are those that follow from the fight alone. The list keeps its identity, so it draws nothing again. */
export function useOfferList(
  offers: Offer[],
  send: (command: Command) => unknown,
  choose?: (choices: Choices) => void,
): OfferList {
  const [joined] = useState(() => new Set<Offer[]>())
  const all = useSteady(() => [offers, ...joined].flat())
  const take = useSteady((offer: Offer) => {
    if ('command' in offer) send(offer.command)
    else if ('choices' in offer) choose?.(offer.choices)
    else offer.run()
  })
  return useMemo(() => {
    const join: OfferList['join'] = (more) => {
      joined.add(more)
      return () => void joined.delete(more)
    }
    return { all, take, join }
  }, [all, take, joined])
}

/** Adds to the list, while the component is shown, offers that depend on its own state or its own controls. */
export function useJoined(offers: Offer[]): void {
  const { join } = useContext(Offering)
  useLayoutEffect(() => join(offers))
}
