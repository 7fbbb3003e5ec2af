import type { Fight } from '@shared/encounter/fight'
import type { OfferList } from './offer-list'
import { hasKey } from './offers'
import { headingOf } from './questions/titles'

/** For a screen reader: the question that is waiting, and what Enter would do. */
export function promptOf(fight: Fight, offers: OfferList): string[] {
  const [step] = fight.steps
  const obvious = offers.all().find((offer) => hasKey(offer, 'Enter'))
  return [step ? headingOf(fight, step).title : '', obvious ? `Enter: ${obvious.label}` : '']
}
