import type { NoteCategory } from '@shared/campaign/note'
import type { PageRecord } from '@shared/notes/pages'
import {
  CalendarDays,
  FileText,
  Flag,
  History,
  MapPin,
  ScrollText,
  Swords,
  User,
  type LucideIcon,
} from 'lucide-react'

const CATEGORY_ICONS: Record<NoteCategory, LucideIcon> = {
  'game-night': CalendarDays,
  place: MapPin,
  faction: Flag,
  handout: ScrollText,
  recap: History,
  other: FileText,
}

export const iconOf = (record: PageRecord): LucideIcon =>
  record.kind === 'note'
    ? CATEGORY_ICONS[record.category]
    : { character: User, encounter: Swords }[record.kind]
