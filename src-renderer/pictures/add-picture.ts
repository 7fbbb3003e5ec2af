import { PICTURE_TYPES, type Picture } from '@shared/campaign/picture'
import type { CampaignRecord } from '@shared/campaign/records'
import { checkPictureBytes, inspectPicture } from '@shared/pictures/inspect'
import { pictureRecord } from '@shared/pictures/names'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { useDesk } from '../state/desk'
import { newId } from '../state/random'
import { dataUrlOf, previewData, previewRecord } from './scale'

export interface AddedPicture {
  picture: Picture
  /** Commit these together with the record that uses the picture. */
  records: CampaignRecord[]
}

/**
 * Stores a file's own bytes. Throws, in the GM's words, where it is refused.
 * `earlier` are those added for the same gesture, whose names are taken though they are not yet committed.
 */
export async function addPicture(
  file: File,
  earlier: Picture[] = [],
  name = file.name,
): Promise<AddedPicture> {
  const key = useDesk.getState().key ?? ''
  checkPictureBytes(name, file.size)
  const { type } = inspectPicture(name, new Uint8Array(await file.arrayBuffer()))
  const typed = file.slice(0, file.size, PICTURE_TYPES[type])
  const preview = await previewData(typed).catch((cause: unknown) => {
    throw new Error(`${name} is damaged, or too long a picture to be shown.`, { cause })
  })
  const dataUrl = await dataUrlOf(typed)
  const base64 = dataUrl.slice(dataUrl.indexOf(',') + 1)
  const result = await bridge.call('pictures:store', { key, name, base64 })
  if (!result.ok) throw new Error(result.message)
  if (key !== useDesk.getState().key) throw new Error('Another campaign has been opened.')
  const picture = pictureRecord(newId(), name, result.value, [...campaign.all('picture'), ...earlier])
  return { picture, records: [picture, previewRecord(picture.file, preview)] }
}
