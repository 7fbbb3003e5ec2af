import { searchByName } from '@shared/library/search'
import { asInUse, type TagCount } from '@shared/library/tags'
import { LIMITS } from '@shared/limits'
import { tagsInUse } from '@shared/notes/tags'
import { useRef, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { AddField, type Suggestion } from '../ui/AddField'

const SUGGESTED = 6

/** Takes one tag, or several with commas between, and suggests those that characters and notes have. */
export function TagField({ label, onAdd }: { label: string; onAdd: (tags: string) => void }): ReactNode {
  // Counted once for each visit to the field, not on each keystroke.
  const inUse = useRef<TagCount[] | null>(null)
  const suggest = (text: string): Suggestion[] => {
    const found = searchByName((inUse.current ??= tagsInUse(campaign)), text, SUGGESTED)
    return found.map(({ name, count }) => ({ name, note: String(count), take: () => onAdd(name) }))
  }
  const add = (text: string): string | null => {
    if (text.split(',').some((tag) => tag.trim().length > LIMITS.nameLength))
      return `A tag has at most ${LIMITS.nameLength} letters.`
    onAdd(asInUse(text, tagsInUse(campaign)))
    return null
  }
  return (
    <div className="tag-field" onFocus={() => (inUse.current = null)}>
      <AddField label={label} placeholder={label} onAdd={add} suggest={suggest} />
    </div>
  )
}
