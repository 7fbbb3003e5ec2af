import { FORMATS } from '@shared/exchange/formats'
import { LIMITS } from '@shared/limits'
import { counted } from '@shared/numbers'
import { FileUp } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { TextArea } from '../ui/fields'
import type { ReadSource } from './import-worker'

const EXAMPLE = `Or paste stat blocks, or cells with their heading row:

Gate Guard
PRO 12 (Spears 14), STR 12
Skills: Gossip 10
Weapons: Sword STR+5
Armor: 2 body, 1 head`

interface ImportSourceProps {
  text: string
  read: ReadSource[]
  onText: (text: string) => void
  onFiles: (files: File[]) => void
}

export function ImportSource({ text, read, onText, onFiles }: ImportSourceProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  const files = read.filter(({ fileName }) => fileName !== null)
  return (
    <div className="import-source stack">
      <Button icon={FileUp} onClick={() => chooser.current?.click()}>
        Choose files…
      </Button>
      <input
        ref={chooser}
        hidden
        multiple
        type="file"
        aria-label="Files to import"
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files])
          // So that the same file can be chosen again once it has been mended.
          target.value = ''
        }}
      />
      {files.length > 0 && (
        <ul className="plain-list stack tight" aria-label="Files">
          {files.map(({ fileName, reading }, index) => (
            <li key={index} className="import-file">
              <strong>{fileName}</strong>
              <span className="soft small-print">
                {'value' in reading
                  ? `${FORMATS[reading.value.format].name}, ${counted(reading.value.found.length, 'character')}`
                  : 'Cannot be imported'}
              </span>
            </li>
          ))}
        </ul>
      )}
      {files.length > 0 && (
        <Button small look="quiet" onClick={() => onFiles([])}>
          Leave out {files.length === 1 ? 'this file' : 'these files'}
        </Button>
      )}
      <TextArea
        label="Stat blocks or cells"
        className="exchange-text"
        placeholder={EXAMPLE}
        spellCheck={false}
        maxLength={LIMITS.importBytes}
        autoFocus={files.length === 0 && text === ''}
        value={text}
        onChange={onText}
      />
    </div>
  )
}
