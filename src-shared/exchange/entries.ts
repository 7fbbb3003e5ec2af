import { PICTURE_TYPES } from '../campaign/picture'
import { LIMITS } from '../limits'
import { checkCount } from '../notation/import-limits'
import { Misread } from '../notation/misread'
import { megabytes } from '../numbers'

/** A file that was handed to Import: by itself, in a folder or in a zip. */
export interface Entry {
  /** With `/` between its folders. */
  path: string
  size: number
  /** Up to `most` bytes from its start, or all of it. */
  read(most?: number): Promise<Uint8Array>
}
export type Listed = Pick<Entry, 'path' | 'size'>

const PICTURE_ENDING = new RegExp(String.raw`\.(?:jpeg|${Object.keys(PICTURE_TYPES).join('|')})$`, 'i')

export const isMarkdown = ({ path }: Listed): boolean => /\.(?:md|markdown)$/i.test(path)
export const isPictureFile = ({ path }: Pick<Listed, 'path'>): boolean => PICTURE_ENDING.test(path)
export const isCampaignFile = ({ path }: Listed): boolean => /\.tarafore$/i.test(path)

/** Dot folders and dot files, and what file managers leave behind. They are passed over without a word. */
export const isHiddenName = (name: string): boolean =>
  /^(?:\.|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name)
export const isHidden = ({ path }: Listed): boolean => path.split('/').some(isHiddenName)

/** The folder that holds them all, if one does, and their paths within it. */
export function withinTopFolder(entries: Entry[]): { name: string | null; entries: Entry[] } {
  const [name = ''] = entries[0]?.path.split('/') ?? []
  if (!name || !entries.every(({ path }) => path.startsWith(`${name}/`))) return { name: null, entries }
  return { name, entries: entries.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) })) }
}

/** Goes by names and sizes alone, so that a refusal is quick. */
export function checkFolder(entries: readonly Listed[]): void {
  checkCount(entries.length, 'files in a folder')
  for (const [what, files, most] of [
    ['notes', entries.filter(isMarkdown), LIMITS.folderTextBytes],
    ['pictures', entries.filter(isPictureFile), LIMITS.folderPictureBytes],
  ] as const) {
    checkCount(files.length, what)
    if (files.reduce((sum, { size }) => sum + size, 0) > most)
      throw new Misread(`This is over the limit of ${megabytes(most)} of ${what}.`)
  }
}
