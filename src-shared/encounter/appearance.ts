import { hasOwnLook } from '../rules/erupted-as'
import { isInEruptedForm, type Being } from '../rules/kaiju'
import { displayName } from '../rules/sheet'
import type { Fighter } from './fighter'

// The name and the face of the form that a fighter is in.

export type Figure = Being & Pick<Fighter, 'eruptedAs' | 'summonerId' | 'renamed'>

export const isSummoned = ({ summonerId }: Pick<Fighter, 'summonerId'>): boolean => summonerId !== null

/** Whether they appear as a kaiju with a name and a face of its own, and not as their character. */
export const showsAsKaiju = (fighter: Figure): boolean =>
  isSummoned(fighter) || (hasOwnLook(fighter.eruptedAs) && isInEruptedForm(fighter))

export const hasSecretIdentity = ({ eruptedAs }: Pick<Fighter, 'eruptedAs'>): boolean =>
  eruptedAs?.secret ?? false

/** The GM's name for them, without a copy's number. */
export function presentName(fighter: Figure): string {
  const { renamed, eruptedAs, sheet } = fighter
  if (!showsAsKaiju(fighter)) return renamed || displayName(sheet)
  const name = eruptedAs?.name.trim()
  if (isSummoned(fighter)) return renamed || name || `${displayName(sheet)}’s kaiju`
  return name || renamed || displayName(sheet)
}

/** `smallId` is the character's own portrait, which a kaiju with a name of its own does not borrow. */
export function presentPortraitId(fighter: Figure, smallId: string | null): string | null {
  const own = fighter.eruptedAs?.portraitId ?? null
  if (showsAsKaiju(fighter)) return own
  return isInEruptedForm(fighter) ? (own ?? smallId) : smallId
}

/** A fighter as they would be in one form or the other, to be read and not played. */
export function inForm<T extends Fighter>(fighter: T, erupted: boolean): T {
  if (erupted === (fighter.vitals.eruption !== null)) return fighter
  const eruption = erupted ? ({ steeredBy: 'gm', burnsIn: 0 } as const) : null
  return { ...fighter, vitals: { ...fighter.vitals, eruption } }
}

/** A summoned kaiju is no copy of its summoner. */
export const areCopies = (one: Fighter, other: Fighter): boolean =>
  one.characterId === other.characterId && isSummoned(one) === isSummoned(other)
