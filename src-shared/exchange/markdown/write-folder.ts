import type { Character } from '../../campaign/character'
import type { Encounter } from '../../campaign/encounter'
import { KINDS } from '../../campaign/kinds'
import { armouryOf } from '../../campaign/lookups'
import { newNote, type Note } from '../../campaign/note'
import { RecordSet } from '../../campaign/record-set'
import type { CampaignReader, Kind } from '../../campaign/records'
import { folderName, joinFolders } from '../../notes/folders'
import { escapeMarkdown, keyOf, linkTo } from '../../notes/links'
import { withTexts } from '../../notes/pages'
import { counted, withAnd } from '../../numbers'
import { lossesIn } from '../losses'
import { withPicturesRenamed } from '../picture-mentions'
import { isCharacterFile, writeCharacterFile } from './character-file'
import { withOwnProperties } from './own-properties'
import { CHARACTERS_FOLDER, ENCOUNTERS_FOLDER, Paths, PORTRAITS_FOLDER, type Place } from './paths'
import { relationsAsNotes } from './relations-note'
import { withLinksForFiles } from './write-links'

/** `picture` is a file in the campaign's folder of pictures. */
export type FolderFile = { path: string } & ({ text: string } | { picture: string } | { base64: string })

/** Kinds that go out, and the app's own bookkeeping, which nobody would miss. */
const NOT_MISSED: Kind[] = [
  'note',
  'character',
  'encounter',
  'relation',
  'picture',
  'portrait',
  'picture-folder',
  'settings',
  'log',
  'secret-name',
  'latest-scene',
  'question',
]

/** What a folder of Markdown cannot carry of this campaign, in sentences. */
export function leftOutOfFolder(campaign: CampaignReader): string[] {
  const others = (Object.keys(KINDS) as Kind[])
    .filter((kind) => !NOT_MISSED.includes(kind) && campaign.all(kind).length > 0)
    .map((kind) =>
      KINDS[kind].soleTitle
        ? `the ${KINDS[kind].noun}`
        : KINDS[kind].noun.replace(/^\w+/, (head) => counted(campaign.all(kind).length, head)),
    )
  const sheets = campaign
    .all('character')
    .map((character) => ({ ...character, portraitId: null, eruptedAs: null }))
  return [
    ...(campaign.all('encounter').length > 0
      ? ['An encounter goes out as a note of who is in it, without its zones, fight or log.']
      : []),
    ...(campaign.all('relation').length > 0
      ? ['Relations go out as a list in one note, and do not come back from it.']
      : []),
    ...lossesIn('text', sheets),
    ...(others.length > 0 ? [`Markdown leaves out ${withAnd(others)}.`] : []),
  ]
}

function asNote({ id, name, notes, sides, roster, map }: Encounter): Note {
  const lists = sides.flatMap((side) => {
    const lines = roster
      .filter(({ sideId }) => sideId === side.id)
      .map(
        (entry) =>
          `- ${entry.count > 1 ? `${entry.count} × ` : ''}${linkTo({ ...entry, id: entry.characterId })}`,
      )
    return lines.length > 0 ? `## ${escapeMarkdown(side.name)}\n\n${lines.join('\n')}\n` : []
  })
  const body = [notes && `${notes.trimEnd()}\n`, ...lists].filter(Boolean).join('\n')
  return newNote(id, { name, body, folder: ENCOUNTERS_FOLDER, pictureId: map?.pictureId ?? null })
}

/** The campaign as a folder that Obsidian opens and `readFolder` reads. For the players, hand it `knownCampaign`. */
export function writeFolder(campaign: CampaignReader): FolderFile[] {
  const paths = new Paths()
  const pictures = new Map(
    campaign.all('picture').map((picture) => [picture.id, { picture, ...paths.takeFor(picture) }]),
  )
  const renamed = new Map(
    [...pictures.values()]
      .map(({ picture, path }) => [keyOf(folderName(picture.name)), folderName(path)] as const)
      .filter(([key, name]) => key !== keyOf(name)),
  )
  const pages = [
    ...campaign.all('note'),
    ...campaign.all('character'),
    ...campaign.all('encounter').map(asNote),
    ...relationsAsNotes(campaign),
  ].map((record) => ({
    record,
    place: paths.take(record.kind === 'note' ? record.folder : CHARACTERS_FOLDER, record.name, '.md'),
  }))
  const asFiles = new RecordSet(
    pages.map(({ record, place }) => ({
      ...record,
      name: place.stem,
      ...(record.kind === 'note' && { folder: place.folder }),
    })),
  )
  const portraits: FolderFile[] = []

  function portraitLink(id: string | null | undefined, name: string): string | undefined {
    const portrait = campaign.get('portrait', id ?? '')
    const [type = '', base64] = portrait?.dataUrl.slice('data:image/'.length).split(';base64,') ?? []
    if (base64 === undefined) return undefined
    const { path } = paths.take(PORTRAITS_FOLDER, `${name} portrait`, `.${type}`)
    portraits.push({ path, base64 })
    return `[[${path}]]`
  }

  function textOf(stored: Note | Character, { stem, folder }: Place): string {
    const record = withTexts(stored, (text) =>
      withPicturesRenamed(withLinksForFiles(text, stored.id, campaign, asFiles), renamed),
    )
    const picture = record.kind === 'note' && pictures.get(record.pictureId ?? '')
    const own = {
      known: record.known,
      picture: picture ? `[[${picture.path}]]` : portraitLink(record.portraitId, record.name),
    }
    if (record.kind === 'character')
      return withOwnProperties(writeCharacterFile(record, armouryOf(campaign)), {
        ...own,
        category: 'other',
        'erupted-picture': portraitLink(record.eruptedAs?.portraitId, `${record.name} erupted`),
      })
    return withOwnProperties(record.body, {
      ...own,
      category: record.category,
      name: record.name === stem ? undefined : record.name,
      folder: joinFolders(record.folder) === folder ? undefined : record.folder,
      kind: isCharacterFile(record.body) ? 'note' : undefined,
    })
  }

  const texts = pages.map(({ record, place }) => ({ path: place.path, text: textOf(record, place) }))
  return [
    ...texts,
    ...portraits,
    ...[...pictures.values()].map(({ path, picture }) => ({ path, picture: picture.file })),
  ]
}
