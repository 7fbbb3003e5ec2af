import type { Side } from '@shared/encounter/fight'

const SIDE_COLOURS = 4

export function sideClass(sides: readonly Side[], sideId: string): string {
  return `side-${sides.findIndex(({ id }) => id === sideId) % SIDE_COLOURS}`
}

export const MOST_SIDES = 6
