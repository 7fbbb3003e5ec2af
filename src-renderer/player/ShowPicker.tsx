import { searchByName } from '@shared/library/search'
import { displayName } from '@shared/rules/sheet'
import { useMemo, useState, type ReactNode } from 'react'
import { Avatar } from '../ui/Avatar'
import { TextInput } from '../ui/fields'

const SHOWN = 40

interface ShowPickerProps {
  label: string
  /** What to do where there is nothing to pick. */
  advice: string
  records: readonly { id: string; name: string; portraitId: string | null }[]
  shownId: string | null
  onPick: (id: string) => void
}

export function ShowPicker({ label, advice, records, shownId, onPick }: ShowPickerProps): ReactNode {
  const [query, setQuery] = useState('')
  const found = useMemo(
    () => (query.trim() ? searchByName(records, query, SHOWN) : records.slice(0, SHOWN)),
    [records, query],
  )
  if (records.length === 0) return <p className="soft">{advice}</p>
  return (
    <>
      <TextInput label={label} placeholder={label} value={query} onChange={setQuery} />
      <div className="player-picks">
        {found.map((record) => (
          <button
            key={record.id}
            type="button"
            className="list-item"
            aria-current={record.id === shownId}
            onClick={() => onPick(record.id)}
          >
            <Avatar name={record.name} portraitId={record.portraitId} />
            <span className="clip">{displayName(record)}</span>
          </button>
        ))}
        {found.length === 0 && <p className="soft">Nothing has that name.</p>}
        {found.length === SHOWN && records.length > SHOWN && (
          <p className="soft small-print">Type a name to find others.</p>
        )}
      </div>
    </>
  )
}
