import { searchByName } from '@shared/library/search'
import { displayName } from '@shared/rules/sheet'
import { Fragment, useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { SlipNotice, type PlayerText } from '../secrets/SlipNotice'
import { Avatar } from '../ui/Avatar'
import { Button } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { textOf, type Choosing } from './use-choosing'

const SHOWN = 40

function HeldBack({ text, onShow }: { text: PlayerText; onShow: () => void }): ReactNode {
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => void root.current?.scrollIntoView({ block: 'nearest' }), [])
  return (
    <div ref={root} role="alert" className="stack tight player-held">
      <SlipNotice {...text} />
      <Button
        small
        onClick={() => {
          // This button is about to go.
          ;(root.current?.previousElementSibling as HTMLElement | null)?.focus()
          onShow()
        }}
      >
        Show it anyway
      </Button>
    </div>
  )
}

interface ShowPickerProps extends Pick<Choosing, 'heldId' | 'showHeld'> {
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
  heldId,
  showHeld,
}: ShowPickerProps): ReactNode {
  const [query, setQuery] = useState('')
  const found = useMemo(
    () => (query.trim() ? searchByName(records, query, SHOWN) : records.slice(0, SHOWN)),
    [records, query],
  )
  const unlisted = found.some(({ id }) => id === heldId) ? [] : records.filter(({ id }) => id === heldId)
  if (records.length === 0) return <p className="soft">{advice}</p>
  return (
    <>
      {shownId !== null && <SlipNotice {...textOf(shownId)} />}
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
            {record.id === heldId && <HeldBack text={textOf(record.id)} onShow={showHeld} />}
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
