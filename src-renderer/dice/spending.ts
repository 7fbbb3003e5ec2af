import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import { spendEnergy, stakeEnergy } from '@shared/party/eruptions'
import type { Energy } from '@shared/rules/kaiju'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { changeVitals } from '../vitals/change-vitals'

/** Answers with the id of the line of history that records it. */
export function spendKarma(character: Character, purpose: string, merge?: string): string {
  return changeVitals(
    character.id,
    `spend ${displayName(character)}’s Karma`,
    ({ vitals }) => {
      vitals.karma = Math.max(0, vitals.karma - 1)
      return { about: 'karma', text: `Spent Karma ${purpose}` }
    },
    { merge },
  )
}

/** Answers with the id of the line of history, where there is one: an extra has none. */
export function spendOnRoll(
  character: Character,
  points: Record<Energy, number>,
  title: string,
  stake?: string,
): string | null {
  if (points.primal + points.celestial === 0) return null
  const { rules } = settingsOf(campaign)
  const purpose = `on a roll (${title})`
  const receipt = changeVitals(
    character.id,
    `spend ${displayName(character)}’s energy`,
    (being) => (stake ? stakeEnergy(being, points, purpose) : spendEnergy(being, points, purpose, rules)),
    { merge: stake },
  )
  return character.role === 'extra' ? null : receipt
}
