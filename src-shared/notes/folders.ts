import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { fold } from '../fold'

/** The names along a path, without any that could lead out of the campaign's folders. */
export const partsOf = (path: string): string[] =>
  path
    .split(/[/\\]/)
    .map((part) => part.trim())
    .filter((part) => !/^\.*$/.test(part))

export const joinFolders = (...paths: string[]): string => paths.flatMap(partsOf).join('/')

export const parentOf = (folder: string): string => partsOf(folder).slice(0, -1).join('/')

export const folderName = (folder: string): string => partsOf(folder).at(-1) ?? ''

/** `A`, `A/B` and `A/B/C` for the last of them. */
export const foldersDownTo = (folder: string): string[] =>
  partsOf(folder).map((_, depth, parts) => parts.slice(0, depth + 1).join('/'))

/** In the folder itself, or at any depth below it. */
export const isWithin = (path: string, folder: string): boolean =>
  `${joinFolders(path)}/`.startsWith(`${folder}/`)

/** Where a relative path leads from a folder. */
export function followPath(folder: string, path: string): string {
  const parts = path.startsWith('/') ? [] : partsOf(folder)
  for (const part of path.split('/')) {
    if (part.trim() === '..') parts.pop()
    else parts.push(...partsOf(part))
  }
  return parts.join('/')
}

export const foldersInUse = (campaign: CampaignReader): string[] => [
  ...new Set([...new Set(campaign.all('note').map(({ folder }) => folder))].flatMap(foldersDownTo)),
]

/** A typed path, spelt as the folders are that it runs through. Many disks cannot tell `Places` from `places`. */
export function asExisting(typed: string, existing: readonly string[]): string {
  const spellings = new Map(existing.map((folder) => [fold(folder), folder]))
  return partsOf(typed).reduce((above, part) => {
    const path = joinFolders(above, part)
    return spellings.get(fold(path)) ?? path
  }, '')
}

/** Where a path is once the folder `from` has become `to`. */
export const movedPath = (path: string, from: string, to: string): string =>
  isWithin(path, from) ? joinFolders(to, joinFolders(path).slice(from.length)) : path

export const notesWithin = (campaign: CampaignReader, folder: string): Note[] =>
  campaign.all('note').filter((note) => isWithin(note.folder, folder))
