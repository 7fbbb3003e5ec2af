import { toBase64 } from '@exodus/bytes/base64.js'
import type { Armoury } from '../../campaign/armoury'
import type { Character } from '../../campaign/character'
import { newNote, type Note } from '../../campaign/note'
import { PICTURE_LIMITS, PICTURE_TYPES, typeOfFile, type Picture } from '../../campaign/picture'
import { RecordSet } from '../../campaign/record-set'
import { portraitSchema, type Portrait } from '../../campaign/records'
import { fingerprint } from '../../fingerprint'
import { compareNames } from '../../library/sorting'
import { LIMITS } from '../../limits'
import { attempt, Misread } from '../../notation/misread'
import { withLinksBound } from '../../notes/binding'
import { folderName, joinFolders, parentOf } from '../../notes/folders'
import { keyOf } from '../../notes/links'
import { withTexts } from '../../notes/pages'
import { pictureFor } from '../../notes/resolve'
import { withCommas } from '../../numbers'
import { checkPictureBytes, inspectPicture } from '../../pictures/inspect'
import { NAMELESS } from '../../rules/erupted-as'
import { decode } from '../decode'
import { checkFolder, isMarkdown, isPictureFile, type Entry } from '../entries'
import type { Remark } from '../findings'
import type { Imported } from '../read-import'
import { isCharacterFile, readCharacterFile } from './character-file'
import { takeOwnProperties, type OwnProperties } from './own-properties'

export interface FolderTools {
  armoury: Armoury
  /** In hexadecimal. */
  sha256: (bytes: Uint8Array) => Promise<string>
  progress?: (done: number, of: number) => void
}

/** A note or a character, before its links and its picture are looked up. */
interface Filed {
  record: Note | Character
  path: string
  own: OwnProperties
  warnings: Remark[]
}

const MOST_BYTES_A_LETTER = 4
const TOO_LONG = `A note holds at most ${withCommas(LIMITS.noteLength)} characters.`

/** The same file has the same id at every import, so it is known again after it has been renamed in the app. */
const idOf = (path: string): string =>
  `file-${[path, [...path].reverse().join('')].map((text) => (fingerprint(text) >>> 0).toString(36)).join('-')}`

const withoutEnding = (path: string): string => path.replace(/\.[^.]*$/, '')
const stemOf = (path: string): string => withoutEnding(folderName(path)).slice(0, LIMITS.nameLength)

async function readPage(entry: Entry, armoury: Armoury, warn: (message: string) => void): Promise<Filed[]> {
  const { path } = entry
  if (entry.size > MOST_BYTES_A_LETTER * LIMITS.noteLength) throw new Misread(TOO_LONG)
  const { text: file, remark } = decode(await entry.read())
  if (remark) warn(remark)
  const { own, text } = takeOwnProperties(file)
  const { category, known } = own
  if (own.kind !== 'note' && isCharacterFile(text)) {
    const reading = attempt(() => readCharacterFile(text, stemOf(path), armoury))
    if ('value' in reading)
      return reading.value.map(({ character, warnings }, place) => ({
        record: { ...character, id: idOf(path + '#'.repeat(place)), known },
        path,
        own: place === 0 ? own : { category, known },
        warnings: warnings.map(({ message }) => ({ where: path, message })),
      }))
    warn(`${reading.problem} So it comes in as a note, not a character.`)
  }
  if (text.length > LIMITS.noteLength) throw new Misread(TOO_LONG)
  const name = (own.name ?? stemOf(path)).slice(0, LIMITS.nameLength)
  const folder = joinFolders(own.folder ?? parentOf(path))
  return [
    { record: newNote(idOf(path), { name, folder, category, known, body: text }), path, own, warnings: [] },
  ]
}

async function readPicture(entry: Entry, { sha256 }: FolderTools): Promise<Picture> {
  checkPictureBytes('This', entry.size)
  const bytes = await entry.read()
  const { type, width, height } = inspectPicture('This', bytes)
  const file = `${await sha256(bytes)}.${type}`
  return { kind: 'picture', id: idOf(entry.path), name: entry.path, file, width, height, bytes: bytes.length }
}

async function portraitFrom({ file }: Picture, entry?: Entry): Promise<Portrait | undefined> {
  if (!entry || entry.size > LIMITS.portraitBytes) return undefined
  const dataUrl = `data:${PICTURE_TYPES[typeOfFile(file)]};base64,${toBase64(await entry.read())}`
  return portraitSchema.safeParse({ kind: 'portrait', id: file, dataUrl }).data
}

/** Links name files. Where a record is not called what its file is, links to it take its id. */
function withLinksToFiles(pages: Filed[]): Filed[] {
  const asFiles = pages.map(({ record, path }, place) => {
    if (path === pages[place - 1]?.path) return record
    return { ...record, name: stemOf(path), ...(record.kind === 'note' && { folder: parentOf(path) }) }
  })
  const renamed = pages.filter(
    ({ record, own }, place) => own.folder !== undefined || record.name !== asFiles[place]?.name,
  )
  // Under its own name, one of them could take a namesake's links.
  const names = new Set(renamed.map(({ record }) => keyOf(record.name)))
  const atRisk = new Set(pages.flatMap(({ record }) => (names.has(keyOf(record.name)) ? record.id : [])))
  if (atRisk.size === 0) return pages
  const files = new RecordSet(asFiles)
  return pages.map((page) => ({
    ...page,
    record: withTexts(page.record, (text) =>
      withLinksBound(text, files, page.record.id, ({ id }) => atRisk.has(id)),
    ),
  }))
}

async function readFiles(
  entries: Entry[],
  tools: FolderTools,
): Promise<{ pages: Filed[]; pictures: Picture[]; warnings: Remark[] }> {
  const [pages, pictures, warnings]: [Filed[], Picture[], Remark[]] = [[], [], []]
  const sorted = entries.toSorted((one, other) =>
    compareNames(withoutEnding(one.path), withoutEnding(other.path)),
  )
  for (const [done, entry] of sorted.entries()) {
    tools.progress?.(done, sorted.length)
    const warn = (message: string): void => void warnings.push({ where: entry.path, message })
    try {
      if (entry.path.length > Math.min(LIMITS.folderLength, PICTURE_LIMITS.nameLength))
        throw new Misread('Its path is too long.')
      if (isMarkdown(entry)) pages.push(...(await readPage(entry, tools.armoury, warn)))
      else if (isPictureFile(entry)) pictures.push(await readPicture(entry, tools))
      else warn('This is neither Markdown nor a picture. It is left out.')
    } catch (error) {
      warn(`${(error as Error).message} It is left out.`)
    }
  }
  return { pages, pictures, warnings }
}

/** A folder of Markdown as a campaign without settings. One bad file stops nothing: it is listed in the warnings. */
export async function readFolder(
  entries: Entry[],
  tools: FolderTools,
): Promise<{ imported: Imported; pictures: Map<string, Entry> }> {
  checkFolder(entries)
  if (!entries.some(isMarkdown)) throw new Misread('There are no Markdown files (.md) in this folder.')
  const { pages, pictures, warnings } = await readFiles(entries, tools)
  const byPath = new Map(entries.map((entry) => [entry.path, entry]))
  const library = new RecordSet(pictures)
  const portraits = new Map<Picture, Portrait>()
  const [notes, found]: [Note[], Imported['found']] = [[], []]

  for (const { record, path, own, warnings: remarks } of withLinksToFiles(pages)) {
    async function idFor(link: string | undefined): Promise<string | null> {
      if (!link) return null
      const picture = pictureFor({ label: link.replace(/^\[\[|\]\]$/g, '') }, library)
      if (picture && record.kind === 'note') return picture.id
      const portrait = picture && (await portraitFrom(picture, byPath.get(picture.name)))
      if (portrait) portraits.set(picture, portrait)
      else warnings.push({ where: path, message: 'Its picture is missing, or is too large for a portrait.' })
      return portrait?.id ?? null
    }
    const pictureId = await idFor(own.picture)
    if (record.kind === 'note') {
      notes.push({ ...record, pictureId })
      continue
    }
    const eruptedId = await idFor(own['erupted-picture'])
    const eruptedAs = eruptedId
      ? { ...(record.eruptedAs ?? NAMELESS), portraitId: eruptedId }
      : record.eruptedAs
    found.push({ character: { ...record, portraitId: pictureId, eruptedAs }, warnings: remarks })
  }

  const kept = pictures.filter((picture) => !portraits.has(picture))
  const faces = [...new Map([...portraits.values()].map((each) => [each.id, each])).values()]
  const campaign = [...found.map(({ character }) => character), ...notes, ...kept, ...faces]
  return {
    imported: { format: 'markdown', found, problems: [], warnings, portraits: faces, campaign },
    pictures: new Map(
      kept.flatMap(({ file, name }) => {
        const entry = byPath.get(name)
        return entry ? [[file, entry] as const] : []
      }),
    ),
  }
}
