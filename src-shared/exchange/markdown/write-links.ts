import { PAGE_KINDS, type PageKind } from '../../campaign/kinds'
import { recordIndex } from '../../campaign/record-index'
import type { CampaignReader } from '../../campaign/records'
import { currentLabel } from '../../notes/binding'
import {
  allLinksIn,
  keyOf,
  labelOf,
  likeliestReading,
  replaceLinks,
  writeLink,
  type Link,
} from '../../notes/links'
import { pageById } from '../../notes/pages'
import { folderOf, isByAlias, readingFor, targetByLabel, targetOf } from '../../notes/resolve'
import { CHARACTERS_FOLDER } from './paths'

const findNamed = recordIndex<PageKind>(({ name }) => [keyOf(name)])

const isInTable = (text: string, at: number): boolean =>
  /^[\s>]*\|/.test(text.slice(text.lastIndexOf('\n', at) + 1, at))

/**
 * A text whose links lead among the files where they led in the campaign. `files` has the same records, each named and
 * placed as its file is. A link that needs no change keeps its spelling.
 */
export function withLinksForFiles(
  text: string,
  fromId: string,
  campaign: CampaignReader,
  files: CampaignReader,
): string {
  function respelt(link: Link): string | null {
    const label = currentLabel(link, campaign)
    const withoutId = link.id === null ? null : writeLink(label, null, link.words)
    const target = targetOf({ ...link, fromId }, campaign)
    const file = pageById(files, target?.id)
    if (!target || !file) return withoutId
    const leadsThere = (spelling: string): boolean =>
      targetByLabel({ label: spelling, fromId }, files)?.id === file.id
    // Obsidian follows no link by an alias. One with no id is as it came from a vault.
    const needsName = link.id !== null && isByAlias(label, target)
    // Programs differ in which of two namesakes they take, so an id gives way to a path.
    const needsPath =
      link.id !== null && PAGE_KINDS.flatMap((kind) => findNamed(files, kind, keyOf(file.name))).length > 1
    if (!needsName && !needsPath && leadsThere(label)) return withoutId

    const reading = readingFor(label, target) ?? likeliestReading(label)
    const name = labelOf(file)
    const folder = file.kind === 'character' ? CHARACTERS_FOLDER : folderOf(file)
    const path = `${folder && labelOf({ name: folder })}/${name}`
    const spelling = (needsPath ? [path] : [name, path]).find(leadsThere) ?? `/${path}`
    const words = link.words || (isByAlias(label, target) ? reading.name : undefined)
    const bar = words !== undefined && (label.endsWith('\\') || isInTable(text, link.start)) ? '\\' : ''
    return writeLink(`${spelling}${reading.heading && `#${reading.heading}`}${bar}`, null, words)
  }
  return replaceLinks(text, respelt, allLinksIn(text))
}
