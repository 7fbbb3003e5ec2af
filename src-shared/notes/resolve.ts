import { PAGE_KINDS, type PageKind } from '../campaign/kinds'
import type { Picture } from '../campaign/picture'
import { recordIndex } from '../campaign/record-index'
import type { CampaignReader } from '../campaign/records'
import { fold } from '../fold'
import { folderName, followPath, joinFolders, parentOf } from './folders'
import { listIn } from './front-matter'
import { keyOf, likeliestReading, readingsOf, type Link, type Reading } from './links'
import { pageById, textsOf, type PageRecord } from './pages'

// The one answer to where a link leads.

/** Its other names: those in its front matter, and what the players call a character. */
export function aliasesOf(record: PageRecord): string[] {
  const listed = textsOf(record).flatMap((text) => listIn(text, 'aliases'))
  return 'alias' in record && record.alias.trim() ? [record.alias.trim(), ...listed] : listed
}

export const nameKeysOf = (record: PageRecord): string[] => [record.name, ...aliasesOf(record)].map(keyOf)

export const folderOf = (record: PageRecord | undefined): string =>
  record && 'folder' in record ? record.folder : ''

const findNamed = recordIndex<PageKind>((record) => [keyOf(record.name)])
const findAliased = recordIndex<PageKind>((record) => aliasesOf(record).map(keyOf))

type Filed = PageRecord | { folder: string }

/** A path need give only the last of a note's folders. Other records are in no folder, so any path fits them. */
export function fitsPath(record: Filed, path: string): boolean {
  const wanted = fold(joinFolders(path))
  return !wanted || !('folder' in record) || `/${fold(joinFolders(record.folder))}`.endsWith(`/${wanted}`)
}

/** Lowest is nearest. A note in the wrong folder is better than none. */
function distanceOf(record: Filed, path: string, fromFolder: string): number {
  if (!('folder' in record)) return path ? 3 : -1
  const folder = fold(joinFolders(record.folder))
  if (folder === fold(followPath(fromFolder, path))) return 0
  if (folder === fold(joinFolders(path))) return 1
  return fitsPath(record, path) ? 2 : 4
}

const nearest = <R extends Filed>(found: R[], path: string, fromFolder: string): R =>
  found.reduce((best, each) =>
    distanceOf(each, path, fromFolder) < distanceOf(best, path, fromFolder) ? each : best,
  )

type Address = Pick<Link, 'label' | 'fromId'>

const isOwnHeading = (label: string): boolean => label.trimStart().startsWith('#')

/** By name and then by alias, in any case, with or without a path, `.md` and a heading. */
export function targetByLabel({ label, fromId }: Address, campaign: CampaignReader): PageRecord | undefined {
  const from = pageById(campaign, fromId)
  const readings = readingsOf(label)
  for (const find of [findNamed, findAliased])
    for (const { path, name } of readings) {
      const key = keyOf(name)
      const found = PAGE_KINDS.flatMap((kind) => find(campaign, kind, key))
      if (found.length > 0) return nearest(found, path, folderOf(from))
    }
  return isOwnHeading(label) ? from : undefined
}

export function targetOf(link: Address & Pick<Link, 'id'>, campaign: CampaignReader): PageRecord | undefined {
  return pageById(campaign, link.id) ?? targetByLabel(link, campaign)
}

const findPicture = recordIndex<'picture'>(({ name }) => [keyOf(folderName(name))])

/** The picture that `![[map.png]]` or `![](Maps/map.png)` means: by its file's name, and of several the nearest. */
export function pictureFor({ label, fromId }: Address, campaign: CampaignReader): Picture | undefined {
  const { path, name } = likeliestReading(label)
  const found = findPicture(campaign, 'picture', keyOf(name)).map((picture) => ({
    picture,
    folder: parentOf(picture.name),
  }))
  return found.length > 0 ? nearest(found, path, folderOf(pageById(campaign, fromId))).picture : undefined
}

/** How a label names a record; undefined where it does not, as after a renaming. */
export function readingFor(label: string, target: PageRecord): Reading | undefined {
  const keys = nameKeysOf(target)
  return readingsOf(label).find(({ name }) => keys.includes(keyOf(name)))
}

/** Whether a label gives another name than the record's own, and so does not say whom it means. */
export function isByAlias(label: string, target: PageRecord): boolean {
  const reading = readingFor(label, target)
  return reading !== undefined && keyOf(reading.name) !== keyOf(target.name)
}

/** The heading of `[[#Heading]]`; empty for any other link to this target. */
export const ownHeadingIn = (label: string, target: PageRecord): string =>
  isOwnHeading(label) && !readingFor(label, target) ? label.replace(/^\s*#|\\$/g, '').trim() : ''
