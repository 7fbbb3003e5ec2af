import type { NoteCategory } from '../campaign/note'

export const CATEGORY_NAMES: Record<NoteCategory, { one: string; many: string }> = {
  'game-night': { one: 'Game night', many: 'Game nights' },
  place: { one: 'Place', many: 'Places' },
  faction: { one: 'Faction', many: 'Factions' },
  handout: { one: 'Handout', many: 'Handouts' },
  recap: { one: 'Recap', many: 'Recaps' },
  other: { one: 'Other', many: 'Other notes' },
}
