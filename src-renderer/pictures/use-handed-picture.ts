import { useEffect, useEffectEvent } from 'react'
import { notify } from '../state/notices'

export const isPicture = ({ type }: { type: string }): boolean => type.startsWith('image/')

/** The one picture that was dropped or pasted, if that is what it was. */
export function pictureIn(event: DragEvent | ClipboardEvent): File | undefined {
  const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer
  const [file, ...more] = data?.files ?? []
  if (!file || more.length > 0 || !isPicture(file)) return undefined
  // A spreadsheet puts a picture of the cells beside their text; a file manager, the file's name beside the file.
  const text = 'clipboardData' in event ? (data?.getData('text/plain').trim() ?? '') : ''
  return text === '' || text.endsWith(file.name) ? file : undefined
}

/** While this is on the screen, it takes a picture that is dropped or pasted anywhere. Null takes none. */
export function useHandedPicture<T>(
  read: ((file: File) => Promise<T>) | null,
  onPick: (picked: T) => void,
): void {
  const receive = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const file = pictureIn(event)
    if (!read || !file || event.defaultPrevented || document.querySelector('.modal')) return
    event.preventDefault()
    read(file).then(
      (picked) => {
        onPick(picked)
        // Its place may be out of view.
        notify('The picture is in place. Undo takes it back.')
      },
      (error: Error) => notify(error.message, 'warning'),
    )
  })
  useEffect(() => {
    const listening = new AbortController()
    // On the document: after a picker's own drop, and before the window opens Import.
    for (const type of ['drop', 'paste'] as const)
      document.addEventListener(type, (event) => receive(event), { signal: listening.signal })
    // A portrait that slips under the mouse would be dropped as a file, and replace the one on show.
    const keepStill = (event: DragEvent): void => {
      if (event.target instanceof HTMLImageElement) event.preventDefault()
    }
    document.addEventListener('dragstart', keepStill, { signal: listening.signal })
    return () => listening.abort()
  }, [])
}
