import type { ShownPicture } from '@shared/campaign/picture'
import { clamp } from '@shared/numbers'
import type { Spot } from '@shared/pictures/pins'
import type { Region, Regions } from '@shared/pictures/region'
import { create } from 'zustand'

/** Where the GM has zoomed in. Every frame of a picture follows it, in the players' window too. It is not saved. */
export const useRegions = create<Regions>(() => ({}))

export function lookAt(file: string, region: Region | undefined): void {
  const others = Object.entries(useRegions.getState()).filter(([each]) => each !== file)
  useRegions.setState(Object.fromEntries(region ? [...others, [file, region]] : others), true)
}

/** How much of a picture's width is being looked at. */
export const shareInView = ({ file, width }: ShownPicture): number =>
  (useRegions.getState()[file]?.width ?? width) / width

/** Pans to a spot, if it is outside what is being looked at. */
export function bringIntoView({ file, width, height }: ShownPicture, spot: Spot): void {
  const region = useRegions.getState()[file]
  if (!region) return
  const [x, y] = [spot.x * width - region.width / 2, spot.y * height - region.height / 2]
  const isInView = Math.abs(x - region.x) <= region.width / 2 && Math.abs(y - region.y) <= region.height / 2
  if (!isInView)
    lookAt(file, { ...region, x: clamp(x, 0, width - region.width), y: clamp(y, 0, height - region.height) })
}
