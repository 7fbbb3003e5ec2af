import { searchByName } from '@shared/library/search'
import { displayName } from '@shared/rules/sheet'
import { Fragment, useMemo, useState, type ReactNode } from 'react'
import { Avatar } from '../ui/Avatar'
import { TextInput } from '../ui/fields'
import { ReplacedNames, WaitingQuestion } from './SecretQuestions'
import type { Choosing } from './use-choosing'

const SHOWN = 40

interface ShowPickerProps extends Pick<Choosing, 'waiting' | 'show'> {
  label: string
  /** What to do where there is nothing to pick. */
  advice: string
  records: readonly { id: string; name: string; portraitId: string | null }[]
  shownId: string | null
  onPick: (id: string) => void
}

export function ShowPicker({
  label,
  advice,
  records,
  shownId,
  onPick,
  waiting,
  show,
}: ShowPickerProps): ReactNode {
  const [query, setQuery] = useState('')
  const found = useMemo(
    () => (query.trim() ? searchByName(records, query, SHOWN) : records.slice(0, SHOWN)),
    [records, query],
  )
  const waitingId =
    waiting?.type === 'portrait' ? waiting.characterId : waiting?.type === 'handout' && waiting.noteId
  const unlisted = found.some(({ id }) => id === waitingId)
    ? []
    : records.filter(({ id }) => id === waitingId)
  if (records.length === 0) return <p className="soft">{advice}</p>
  return (
    <>
      {!waiting && <ReplacedNames show={show} />}
      <TextInput label={label} placeholder={label} value={query} onChange={setQuery} />
      <div className="player-picks">
        {[...unlisted, ...found].map((record) => (
          <Fragment key={record.id}>
            <button
              type="button"
              className="list-item"
              aria-current={record.id === shownId}
              onClick={() => onPick(record.id)}
            >
              <Avatar name={record.name} portraitId={record.portraitId} />
              <span className="clip">{displayName(record)}</span>
            </button>
            {waiting && record.id === waitingId && <WaitingQuestion display={waiting} show={show} />}
          </Fragment>
        ))}
        {found.length === 0 && <p className="soft">Nothing has that name.</p>}
        {found.length === SHOWN && records.length > SHOWN && (
          <p className="soft small-print">Type a name to find others.</p>
        )}
      </div>
    </>
  )
}
