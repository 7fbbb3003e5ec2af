import { searchByName } from '@shared/library/search'
import { displayName } from '@shared/rules/sheet'
import { useMemo, useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { Check, TextInput } from '../ui/fields'

const SHOWN = 100
const WORTH_SEARCHING = 10

interface RecordPickerProps {
  /** In the plural: "Characters". */
  label: string
  records: readonly { id: string; name: string }[]
  chosen: string[]
  onChange: (ids: string[]) => void
}

export function RecordPicker({ label, records, chosen, onChange }: RecordPickerProps): ReactNode {
  const [query, setQuery] = useState('')
  // Those chosen at first lead the list; it does not reorder under the pointer.
  const [leading] = useState(() => new Set(chosen))
  const found = useMemo(() => {
    if (query.trim()) return searchByName(records, query, records.length)
    return records.toSorted((a, b) => Number(leading.has(b.id)) - Number(leading.has(a.id)))
  }, [records, query, leading])
  const picked = new Set(chosen)
  const plural = label.toLowerCase()

  return (
    <div role="group" aria-label={label} className="print-picker">
      <div className="row">
        <span className="eyebrow grow">
          {label} · {records.filter(({ id }) => picked.has(id)).length}
        </span>
        <Button
          small
          look="quiet"
          aria-label={`All ${plural}`}
          onClick={() => onChange([...new Set([...chosen, ...found.map(({ id }) => id)])])}
        >
          All
        </Button>
        <Button small look="quiet" aria-label={`None of the ${plural}`} onClick={() => onChange([])}>
          None
        </Button>
      </div>
      {records.length > WORTH_SEARCHING && (
        <TextInput label={`Find ${plural}`} placeholder="Find by name" value={query} onChange={setQuery} />
      )}
      <div className="print-picks">
        {found.slice(0, SHOWN).map((record) => (
          <Check
            key={record.id}
            label={displayName(record)}
            value={picked.has(record.id)}
            onChange={(on) => onChange(on ? [...chosen, record.id] : chosen.filter((id) => id !== record.id))}
          />
        ))}
        {found.length > SHOWN && (
          <p className="soft">And {found.length - SHOWN} more. Type a name to find one.</p>
        )}
        {found.length === 0 && <p className="soft">No {plural} found.</p>}
      </div>
    </div>
  )
}
