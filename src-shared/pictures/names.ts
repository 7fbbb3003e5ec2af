import { PICTURE_LIMITS, type Picture, type StoredPicture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'

const keyOf = (name: string): string => name.trim().normalize().toLowerCase()

const lastPartOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

const indexes = new WeakMap<readonly Picture[], Map<string, Picture[]>>()

function byLastPart(pictures: readonly Picture[]): Map<string, Picture[]> {
  let index = indexes.get(pictures)
  if (index) return index
  indexes.set(pictures, (index = new Map<string, Picture[]>()))
  for (const picture of pictures) {
    const key = keyOf(lastPartOf(picture.name))
    index.set(key, [...(index.get(key) ?? []), picture])
  }
  return index
}

/** Every picture that `x.png` or `../Maps/x.png` may mean, in any case. The likeliest comes first. */
export function picturesNamed(campaign: CampaignReader, name: string): Picture[] {
  const path = keyOf(name).replace(/^(\.{0,2}\/)+/, '')
  const distance = (picture: Picture): number =>
    keyOf(picture.name) === path ? 0 : keyOf(picture.name).endsWith(`/${path}`) ? 1 : 2
  const found = byLastPart(campaign.all('picture')).get(lastPartOf(path)) ?? []
  return [...found].sort((a, b) => distance(a) - distance(b))
}

/** Room for a number. */
const LONGEST_NAME = PICTURE_LIMITS.nameLength - 10

/**
 * The record for a picture that has been stored: the one among `known` that is the same, or else a new one. Every
 * pasted picture is called `image.png`, so a name that another picture has is numbered.
 */
export function pictureRecord(
  id: string,
  name: string,
  stored: StoredPicture,
  known: readonly Picture[],
): Picture {
  const [, stem = '', ending = ''] = /^(.*?)(\.\w+)?$/s.exec(name.slice(-LONGEST_NAME)) ?? []
  const byName = new Map(known.map((picture) => [keyOf(picture.name), picture]))
  for (let number = 1; ; number++) {
    const free = number === 1 ? stem + ending : `${stem} ${number}${ending}`
    const holder = byName.get(keyOf(free))
    if (!holder) return { kind: 'picture', id, name: free, ...stored }
    if (holder.file === stored.file) return holder
  }
}
