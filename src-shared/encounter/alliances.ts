import { withAnd } from '../numbers'
import { displayName } from '../rules/sheet'
import type { Fight, Side } from './fight'

// Who is against whom. Sides are foes unless they are allied, or one of them is neutral.

/** What a side shares with its allies and no one else; null for a neutral side. */
export function campOf(sides: readonly Side[], sideId: string): string | number | null {
  for (const side of sides) if (side.id === sideId) return side.neutral ? null : (side.alliance ?? sideId)
  return sideId
}

interface OnSide {
  sideId: string
}

export const isNeutral = ({ sides }: Pick<Fight, 'sides'>, { sideId }: OnSide): boolean =>
  campOf(sides, sideId) === null

export function areFoes({ sides }: Pick<Fight, 'sides'>, one: OnSide, other: OnSide): boolean {
  if (one.sideId === other.sideId) return false
  const own = campOf(sides, one.sideId)
  const theirs = campOf(sides, other.sideId)
  return own !== null && theirs !== null && own !== theirs
}

/** A side counts as its own ally. */
export function areAllied(sides: readonly Side[], oneId: string, otherId: string): boolean {
  const camp = campOf(sides, oneId)
  return oneId === otherId || (camp !== null && camp === campOf(sides, otherId))
}

export const alliesOf = (sides: readonly Side[], { id }: Side): Side[] =>
  sides.filter((other) => other.id !== id && areAllied(sides, id, other.id))

/** The sides that win or lose together. Neutral ones are in none. */
export function campsOf(sides: readonly Side[]): Side[][] {
  const camps = new Set(sides.flatMap(({ id }) => campOf(sides, id) ?? []))
  return [...camps].map((camp) => sides.filter(({ id }) => campOf(sides, id) === camp))
}

export type Allegiance = 'alone' | 'neutral' | { allyId: string }

/** House rule: an ally's ally is an ally. */
export function withAllegiance(sides: readonly Side[], sideId: string, allegiance: Allegiance): Side[] {
  const ally = typeof allegiance === 'object' ? sides.find(({ id }) => id === allegiance.allyId) : undefined
  const alliance = ally && (ally.alliance ?? 1 + Math.max(0, ...sides.map((side) => side.alliance ?? 0)))
  return sides.map((side) =>
    side.id === sideId || side === ally
      ? { ...side, alliance, neutral: allegiance === 'neutral' || undefined }
      : side,
  )
}

/** `neutral` or `allied with The Watch`; empty for a side that fights alone. */
export function allegianceText(sides: readonly Side[], side: Side): string {
  const allies = alliesOf(sides, side).map(displayName)
  return side.neutral ? 'neutral' : allies.length > 0 ? `allied with ${withAnd(allies)}` : ''
}
