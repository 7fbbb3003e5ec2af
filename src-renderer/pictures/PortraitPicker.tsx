import type { Portrait } from '@shared/campaign/records'
import type { ReactNode } from 'react'
import { PicturePicker, type PicturePickerProps } from './PicturePicker'
import { readPortrait } from './portrait-file'

export function PortraitPicker(props: Omit<PicturePickerProps<Portrait>, 'read' | 'accept'>): ReactNode {
  return <PicturePicker {...props} read={readPortrait} accept="image/png,image/jpeg,image/webp,image/gif" />
}
