import type { Topic } from '../rules/modifiers'

/** Something that is true of a fighter now. */
export interface Status {
  /** For the GM, with its figures. */
  text: string
  /** As the players would see it, without figures; null where they would not. */
  seen: string | null
  tone: 'danger' | 'warn' | 'good' | 'mystic' | 'plain'
  topic: Topic
}

/** `seen` is for everyone, and `figures` for the GM. */
export function status(seen: string, figures: string, tone: Status['tone'], topic: Topic): Status {
  return { text: `${seen} ${figures}`.trim(), seen, tone, topic }
}
