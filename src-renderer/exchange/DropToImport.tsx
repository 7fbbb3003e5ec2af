import './drop.css'
import { useEffect, useState, type ReactNode } from 'react'
import { isPicture } from '../pictures/use-handed-picture'
import { notify } from '../state/notices'
import { importFiles, importText } from './to-import'

function takesPaste(target: EventTarget | null): boolean {
  const field = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])'
  return target instanceof Element && target.closest(field) !== null
}

function takeFiles(all: File[]): void {
  const hasNotes = all.some(({ name }) => /\.md$/i.test(name))
  const files = all.filter((file) => hasNotes || !isPicture(file))
  if (files.length > 0) importFiles(files.map((file) => ({ path: file.name, file })))
  else if (all.length > 0)
    notify('To use a picture, drop or paste it in a note’s text, or just the one on a sheet or a handout.')
}

async function takeFolders(entries: FileSystemEntry[]): Promise<void> {
  const { droppedFiles } = await import('./handed-files')
  const files = await droppedFiles(entries).catch(() => null)
  if (files?.length) importFiles(files)
  else notify(files ? 'That folder is empty.' : 'That folder cannot be read.', 'warning')
}

/** Opens Import for files and folders dropped anywhere, and for anything pasted outside a text field. */
export function DropToImport(): ReactNode {
  const [hovering, setHovering] = useState(false)

  useEffect(() => {
    const listening = new AbortController()
    const on = <K extends keyof WindowEventMap>(
      type: K,
      listener: (event: WindowEventMap[K]) => void,
    ): void => window.addEventListener(type, listener, { signal: listening.signal })

    on('dragover', (event) => {
      const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file')
      setHovering(!event.defaultPrevented && !files.every(isPicture))
      if (files.length > 0) event.preventDefault()
    })
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setHovering(false))
    on('drop', (event) => {
      setHovering(false)
      const files = [...(event.dataTransfer?.files ?? [])]
      if (event.defaultPrevented || files.length === 0) return
      event.preventDefault()
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? [])
      if (entries.some(({ isDirectory }) => isDirectory)) void takeFolders(entries)
      else takeFiles(files)
    })
    on('paste', (event) => {
      if (event.defaultPrevented || takesPaste(event.target)) return
      event.preventDefault()
      // A spreadsheet puts a picture of the cells beside their text; a file manager, the file's name beside the file.
      const files = [...(event.clipboardData?.files ?? [])]
      const text = event.clipboardData?.getData('text/plain') ?? ''
      if (text.trim() && files.every(isPicture)) importText(text)
      else takeFiles(files)
    })
    return () => listening.abort()
  }, [])

  return (
    hovering && (
      <div className="drop-veil" aria-hidden>
        Drop to import
      </div>
    )
  )
}
