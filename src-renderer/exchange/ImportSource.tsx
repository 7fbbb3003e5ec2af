import { FORMATS } from '@shared/exchange/formats'
import type { Imported } from '@shared/exchange/read-import'
import { LIMITS } from '@shared/limits'
import { FileUp, FolderUp } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { TextArea } from '../ui/fields'
import { countedKinds } from './bring-in'
import { chosenFiles, type HandedFile } from './handed-files'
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
  onFiles: (files: HandedFile[]) => void
}

function contentsOf({ format, found, campaign }: Imported): string {
  const what = countedKinds(campaign ?? found.map(({ character }) => character))
  return `${format === 'markdown' ? 'Markdown' : FORMATS[format].name}, ${what || 'no characters'}`
}

function Chooser({ folder, onFiles }: { folder?: boolean } & Pick<ImportSourceProps, 'onFiles'>): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={folder ? FolderUp : FileUp} onClick={() => chooser.current?.click()}>
        {folder ? 'Choose a folder…' : 'Choose files…'}
      </Button>
      <input
        ref={chooser}
        hidden
        multiple
        type="file"
        aria-label={folder ? 'Folder to import' : 'Files to import'}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files?.length) onFiles(chosenFiles(target.files))
          // So that the same file can be chosen again once it has been mended.
          target.value = ''
        }}
      />
    </>
  )
}

export function ImportSource({ text, read, onText, onFiles }: ImportSourceProps): ReactNode {
  const files = read.filter(({ fileName }) => fileName !== null)
  return (
    <div className="import-source stack">
      <Chooser onFiles={onFiles} />
      <Chooser folder onFiles={onFiles} />
      {files.length > 0 && (
        <ul className="plain-list stack tight" aria-label="Files">
          {files.map(({ fileName, reading }, index) => (
            <li key={index} className="import-file">
              <strong>{fileName}</strong>
              <span className="soft small-print">
                {'value' in reading ? contentsOf(reading.value) : 'Cannot be imported'}
              </span>
            </li>
          ))}
        </ul>
      )}
      {/* A window is never told of them, so they cannot be listed. */}
      {files.some(({ reading }) => 'value' in reading && reading.value.format === 'markdown') && (
        <p className="soft small-print">Dot folders and symbolic links are left out.</p>
      )}
      {files.length > 0 && (
        <Button small look="quiet" onClick={() => onFiles([])}>
          Leave out {files.length === 1 && !files[0]?.pictures?.size ? 'this file' : 'these files'}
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
