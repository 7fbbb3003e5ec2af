import { z } from 'zod'

/** The articles of the rules reference. Every modifier names the one that explains it. */
export const TOPICS = [
  'scores',
  'tests',
  'dice',
  'karma',
  'general-effect',
  'situation',
  'to-hit',
  'range',
  'hit-quality',
  'damage',
  'stun',
  'wounds',
  'first-aid',
  'counterattack',
  'called-shot',
  'bursts',
  'reach',
  'grappling',
  'conditions',
  'initiative',
  'holding',
  'phased',
  'styles',
  'speed',
  'tactical',
  'energy',
  'eruption',
  'giant-size',
  'epic-damage',
  'structures',
  'zones',
  'crowds',
] as const
export type Topic = (typeof TOPICS)[number]

const modifierSchema = z.object({ label: z.string().max(500), value: z.int(), topic: z.enum(TOPICS) })
export type Modifier = z.infer<typeof modifierSchema>

/** Every number in the game is the sum of such a list, and the screen shows that same list. */
export const modifiersSchema = z.array(modifierSchema).max(2000)

export function modifier(label: string, value: number, topic: Topic): Modifier {
  return { label, value, topic }
}

/** Appends a modifier, unless it would change nothing. */
export function addModifier(list: Modifier[], label: string, value: number, topic: Topic): void {
  if (value !== 0) list.push({ label, value, topic })
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0
  for (const { value } of modifiers) sum += value
  return sum
}

/** `+2`, `−3` or `+0`, for display: the minus is the typographic one. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`
}

/** `Long range −2, Cover −1` */
export const modifiersText = (modifiers: readonly Modifier[]): string =>
  modifiers.map(({ label, value }) => `${label} ${signed(value)}`).join(', ')
