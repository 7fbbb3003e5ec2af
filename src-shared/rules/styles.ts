export const STYLE_IDS = [
  'standard',
  'called-head',
  'called',
  'aggressive',
  'defensive',
  'snap',
  'aim',
] as const
export type StyleId = (typeof STYLE_IDS)[number]

export interface Style {
  name: string
  weapons: 'any' | 'melee' | 'ranged'
  toHit: number
  /** Lasts until the fighter's next action. */
  defence: number
  lag: number
  /** Where it is declared as the round's first action. */
  initiative: number
}

export const STYLES: Record<StyleId, Style> = {
  standard: { name: 'Standard', weapons: 'any', toHit: 0, defence: 0, lag: 10, initiative: 0 },
  'called-head': { name: 'Called: head', weapons: 'any', toHit: -3, defence: 0, lag: 13, initiative: 0 },
  called: { name: 'Called: other', weapons: 'any', toHit: -3, defence: 0, lag: 13, initiative: 0 },
  aggressive: { name: 'Aggressive', weapons: 'melee', toHit: 1, defence: -2, lag: 8, initiative: 0 },
  defensive: { name: 'Defensive', weapons: 'melee', toHit: 0, defence: 2, lag: 14, initiative: 0 },
  snap: { name: 'Snap shot', weapons: 'ranged', toHit: -3, defence: 0, lag: 6, initiative: 1 },
  aim: { name: 'Careful aim', weapons: 'ranged', toHit: 1, defence: 0, lag: 13, initiative: -1 },
}
