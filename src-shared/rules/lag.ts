import type { Reload } from './sheet'

export const STANDARD_LAG = 10
export const MINIMUM_LAG = 2
export const MUZZLE_ROUNDS = 5
/** In the standard order, drawing is a half action: it moves the fighter this far down the count. */
export const DRAW_COUNTS = 5

export const DRAW_SOURCES = ['sling', 'holster', 'pocket'] as const
export type DrawSource = (typeof DRAW_SOURCES)[number]
export const DRAW_LAGS: Record<DrawSource, number> = { sling: 4, holster: 6, pocket: 10 }

/** Loading by hand costs its lag for each cartridge. */
export const RELOAD_LAGS: Record<Exclude<Reload, 'muzzle'>, number> = {
  magazine: 10,
  break: 10,
  clip: 15,
  hand: 5,
}

export function boostedLag(lag: number, speed: number): number {
  return Math.max(MINIMUM_LAG, lag - speed)
}
