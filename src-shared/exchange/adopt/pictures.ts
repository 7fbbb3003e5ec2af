import type { Picture } from '../../campaign/picture'
import { folderName, joinFolders, parentOf } from '../../notes/folders'
import { keyOf } from '../../notes/links'

export interface PlacedPictures {
  /** Each foreign picture's record in the campaign, by its foreign id. */
  placed: Map<string, Picture>
  /** For `withPicturesRenamed`. */
  renamed: Map<string, string>
}

const fileKey = ({ name }: Picture): string => keyOf(folderName(name))

/**
 * One that came in before keeps its record and takes the new bytes. Texts find a picture by its file's name, so one whose
 * name is another picture's is numbered, and neither campaign's notes show the wrong one.
 */
export function placePictures(
  foreign: readonly Picture[],
  own: readonly Picture[],
  freeId: (id: string) => string,
): PlacedPictures {
  const byId = new Map(own.map((picture) => [picture.id, picture]))
  const byContent = new Map(own.map((picture) => [`${picture.file} ${keyOf(picture.name)}`, picture]))
  const twinOf = (picture: Picture): Picture | undefined =>
    byContent.get(`${picture.file} ${keyOf(picture.name)}`) ?? byId.get(picture.id)
  const twins = new Set(foreign.map(twinOf))
  const files = new Set(foreign.map(({ file }) => file))
  const rivals = new Set(
    own.filter((picture) => !twins.has(picture) && !files.has(picture.file)).map(fileKey),
  )
  const taken = new Set([...own, ...foreign].map(fileKey))

  const renamed = new Map<string, string>()
  for (const picture of foreign) {
    const twin = twinOf(picture)
    if (twin && fileKey(twin) !== fileKey(picture)) renamed.set(fileKey(picture), folderName(twin.name))
    if (twin || !rivals.has(fileKey(picture))) continue
    for (let copy = 2; !renamed.has(fileKey(picture)); copy++) {
      const name = folderName(picture.name).replace(/(\.\w+)?$/, `-${copy}$&`)
      if (!taken.has(keyOf(name))) renamed.set(fileKey(picture), name)
    }
  }

  const place = (picture: Picture): Picture => {
    const newName = renamed.get(fileKey(picture))
    const name = newName === undefined ? picture.name : joinFolders(parentOf(picture.name), newName)
    return { ...picture, id: twinOf(picture)?.id ?? freeId(picture.id), name }
  }
  return { placed: new Map(foreign.map((picture) => [picture.id, place(picture)])), renamed }
}
