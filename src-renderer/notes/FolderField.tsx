import { searchByName } from '@shared/library/search'
import { LIMITS } from '@shared/limits'
import { asExisting } from '@shared/notes/folders'
import { useState, type ReactNode } from 'react'
import type { Suggestion } from '../ui/AddField'
import { SuggestingInput } from '../ui/SuggestingInput'
import { allFolders } from './filing'

const SUGGESTED = 6

interface FolderFieldProps {
  label: string
  placeholder: string
  value: string
  autoFocus?: boolean
  onChange: (path: string) => void
  /** After Enter, Escape or leaving, whether or not anything was typed. */
  onDone?: () => void
}

/** A path such as `Places/Harbour`. It is reported once it is entered or left, so that nothing moves key by key. */
export function FolderField({ value, onChange, onDone, ...rest }: FolderFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  const finish = (path: string | null): void => {
    setTyped(null)
    if (path !== null && path !== value) onChange(path)
    onDone?.()
  }
  const suggest = (text: string): Suggestion[] => {
    const folders = allFolders()
    const offer = (name: string): Suggestion => ({
      name,
      note: folders.includes(name) ? '' : 'new',
      take: () => finish(name),
    })
    const found = searchByName(
      folders.map((name) => ({ name })),
      text,
      SUGGESTED,
    )
    // Enter takes the first, which must be what was typed.
    const first =
      folders.includes(value) && asExisting(text, folders) === value ? text : asExisting(text, folders)
    return found.length > 0
      ? [...new Set([first, ...found.map(({ name }) => name)])].filter(Boolean).map(offer)
      : []
  }
  return (
    <SuggestingInput
      {...rest}
      value={typed ?? value}
      maxLength={LIMITS.folderLength}
      suggest={suggest}
      onChange={setTyped}
      onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && finish(key === 'Enter' ? typed : null)}
      // The field stays the active element when it is the whole window that loses the focus.
      onBlur={({ target }) => document.activeElement !== target && finish(typed)}
    />
  )
}
