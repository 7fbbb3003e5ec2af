import { searchByName } from '@shared/library/search'
import { countTags, type TagCount } from '@shared/library/tags'
import { useRef, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { AddField } from './AddField'

const SUGGESTED = 6

/** Takes one tag, or several with commas between, and suggests those in use. */
export function TagField({ label, onAdd }: { label: string; onAdd: (tags: string) => void }): ReactNode {
  // Counted once for each visit to the field, not on each keystroke.
  const inUse = useRef<TagCount[] | null>(null)
  return (
    <div className="tag-field" onFocus={() => (inUse.current = null)}>
      <AddField
        label={label}
        placeholder={label}
        onAdd={(text) => {
          onAdd(text)
          return null
        }}
        suggest={(text) =>
          searchByName((inUse.current ??= countTags(campaign.all('character'))), text, SUGGESTED).map(
            ({ name, count }) => ({ name, note: String(count), take: () => onAdd(name) }),
          )
        }
      />
    </div>
  )
}
