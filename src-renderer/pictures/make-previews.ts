import { pictureUrl } from '@shared/pictures/addresses'
import { useDesk } from '../state/desk'
import { save } from '../state/saving'
import { fetchPicture, previewData, previewRecord } from './scale'

/** Each is tried once for a campaign, so that one which cannot be decoded is not decoded for ever. */
const tried = new Set<string>()
let working = Promise.resolve()

/** For pictures that came in with no window open. One at a time, and with no Undo step. */
export function makePreviews(files: string[]): void {
  const { key } = useDesk.getState()
  const isOpen = (): boolean => key === useDesk.getState().key
  for (const file of files.filter((each) => !tried.has(key + each))) {
    tried.add(key + file)
    working = working
      .then(async () => {
        const dataUrl = isOpen() && (await previewData(await fetchPicture(pictureUrl(file))))
        if (dataUrl && isOpen()) await save({ put: [previewRecord(file, dataUrl)], remove: [] })
        else tried.delete(key + file)
      })
      .catch(() => undefined)
  }
}
