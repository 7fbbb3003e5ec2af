import type { Archetype } from '../../campaign/archetype'
import { MUNDANE_LIMIT } from '../../rules/scores'
import { hasTag } from '../tags'

/** Decides which names, looks and hobbies are plausible. */
export type Body = 'person' | 'beast' | 'giant' | 'machine'

export function bodyOf({ sheet, tags }: Archetype): Body {
  if (sheet.nature === 'vehicle') return 'machine'
  if (sheet.traits.Strength.score > MUNDANE_LIMIT) return 'giant'
  return hasTag(tags, 'beast') ? 'beast' : 'person'
}
