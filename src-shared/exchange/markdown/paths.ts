import { typeOfFile, type Picture } from '../../campaign/picture'
import { safeStem } from '../../file-name'
import { folderName, parentOf, partsOf } from '../../notes/folders'
import { isPictureFile } from '../entries'

export const CHARACTERS_FOLDER = 'Characters'
export const ENCOUNTERS_FOLDER = 'Encounters'
export const PORTRAITS_FOLDER = 'Portraits'

export interface Place {
  folder: string
  stem: string
  path: string
}

const MOST_SPARE = 20

const diskKey = (path: string): string => path.normalize().toLowerCase()

/** Spare spaces are legal before an extension, and links to the file spell them. */
function stemFor(name: string): string {
  const safe = safeStem(name)
  const isOnlySpaced =
    safe === name.replace(/ +/g, ' ').replace(/ $/, '') && name.length - safe.length < MOST_SPARE
  return isOnlySpaced ? name : safe
}

/** Gives each file a path that every system can hold, and that no disk would take for another's. */
export class Paths {
  private readonly taken = new Set<string>()
  private readonly lastCopy = new Map<string, number>()

  take(wantedFolder: string, name: string, ending: string): Place {
    const folder = partsOf(wantedFolder).map(safeStem).join('/')
    const placeOf = (stem: string): Place => ({
      folder,
      stem,
      path: `${folder && `${folder}/`}${stem}${ending}`,
    })
    const first = placeOf(stemFor(name))
    for (let copy = this.lastCopy.get(first.path) ?? 1; ; copy++) {
      const place = copy === 1 ? first : placeOf(`${first.stem} (${copy})`)
      if (this.taken.has(diskKey(place.path))) continue
      this.taken.add(diskKey(place.path))
      this.lastCopy.set(first.path, copy)
      return place
    }
  }

  /** Whatever a picture is called, its file ends as a picture's does. */
  takeFor({ name, file }: Picture): Place {
    const last = folderName(name)
    const dot = last.lastIndexOf('.')
    return isPictureFile({ path: last })
      ? this.take(parentOf(name), last.slice(0, dot), last.slice(dot))
      : this.take(parentOf(name), last, `.${typeOfFile(file)}`)
  }
}
