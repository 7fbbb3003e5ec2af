import './palette.css'
import { Search } from 'lucide-react'
import { useEffect, useId, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react'
import { Dialog, Modal, ModalOverlay } from 'react-aria-components'
import { flushSync } from 'react-dom'
import { isInPlay } from '../state/pane'
import type { Panel } from '../state/panels'
import { useWorkedThrough } from '../state/use-worked-through'
import { TextInput } from '../ui/fields'
import { FocusReturn } from '../ui/FocusReturn'
import { indexRecord, paletteSearch, recordsToIndex, type PaletteEntry } from './palette-entries'

export default function Palette({ onClose }: Panel<'palette'>): ReactNode {
  const id = useId()
  const [find] = useState(paletteSearch)
  const [text, setText] = useState('')
  const [active, setActive] = useState(0)
  const [records] = useState(recordsToIndex)
  const isIndexed = useWorkedThrough(records, indexRecord)
  const entries = useMemo(() => find(text, isIndexed), [find, text, isIndexed])
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' })
  }, [id, active, text])

  const choose = ({ run }: PaletteEntry, beside: boolean): void => {
    // Closed first, so that what it opens can take the focus.
    flushSync(onClose)
    run(beside)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const [step, entry] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], entries[active]]
    if (!entry || (!step && event.key !== 'Enter')) return
    event.preventDefault()
    if (step) setActive((active + step + entries.length) % entries.length)
    else choose(entry, event.shiftKey)
  }
  return (
    <ModalOverlay className="backdrop palette-backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="modal palette">
        <Dialog className="dialog" aria-label="Find anything">
          <div className="palette-search row">
            <Search aria-hidden />
            <TextInput
              autoFocus
              role="combobox"
              label="Find anything"
              className="grow"
              placeholder="A character, encounter, note, rule or command"
              aria-expanded={entries.length > 0}
              aria-controls={id}
              aria-activedescendant={entries[active] && `${id}-${active}`}
              value={text}
              onChange={(typed) => {
                setText(typed)
                setActive(0)
              }}
              onKeyDown={onKeyDown}
            />
          </div>
          <div id={id} role="listbox" aria-label="Results" hidden={entries.length === 0}>
            {entries.map((entry, index) => (
              <div
                key={index}
                id={`${id}-${index}`}
                role="option"
                className="list-item"
                aria-selected={index === active}
                onClick={({ shiftKey }) => choose(entry, shiftKey)}
              >
                <entry.icon aria-hidden />
                <span className="grow palette-words">
                  <span className="clip">{entry.name}</span>
                  {entry.excerpt && (
                    <span className="clip soft small-print" dir="auto">
                      {entry.excerpt.before}
                      <mark>{entry.excerpt.found}</mark>
                      {entry.excerpt.after}
                    </span>
                  )}
                </span>
                {entry.keys ? (
                  <kbd>{entry.keys}</kbd>
                ) : (
                  <span className="soft small-print">{entry.note}</span>
                )}
              </div>
            ))}
          </div>
          {text.trim() !== '' && entries.length > 0 && !isInPlay() && (
            <p className="palette-hint soft small-print">
              <kbd>Shift+Enter</kbd> opens a sheet or a note in the side pane
            </p>
          )}
          <p role="status" className="soft">
            {entries.length === 0 &&
              (isIndexed
                ? 'Nothing has that name, and no sheet, note or rule has those words.'
                : 'Looking through sheets and notes…')}
          </p>
        </Dialog>
        <FocusReturn />
      </Modal>
    </ModalOverlay>
  )
}
