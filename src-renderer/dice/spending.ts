import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import { spendPrimal } from '@shared/party/eruptions'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { changeVitals } from '../vitals/change-vitals'

/** Answers with the id of the line of history that records it. */
export function spendKarma(character: Character, purpose: string): string {
  return changeVitals(character.id, `spend ${displayName(character)}’s Karma`, ({ vitals }) => {
    vitals.karma = Math.max(0, vitals.karma - 1)
    return { about: 'karma', text: `Spent Karma ${purpose}` }
  })
}

/** Answers with the id of the line of history, where there is one: an extra has none. */
export function spendOnRoll(character: Character, primal: number, title: string): string | null {
  if (primal === 0) return null
  const { rules } = settingsOf(campaign)
  const receipt = changeVitals(character.id, `spend ${displayName(character)}’s energy`, (being) =>
    spendPrimal(being, primal, `on a roll (${title})`, rules),
  )
  return character.role === 'extra' ? null : receipt
}
