import { ORDER_NAMES } from '../encounter/fight'
import { displayName, ROLE_NAMES } from '../rules/sheet'
import type { View } from '../view'
import { ENCOUNTER_MERGING, type Merging } from './merging'
import type { CampaignRecord, Kind, RecordOf } from './records'

/** Where one record is shown by itself. Whatever has a page can be linked to, and Find anything finds it. */
interface Page<R> {
  screen: View['screen']
  /** The field of the view that holds its id. */
  selection: Exclude<keyof View, 'screen'>
  /** Tells it from others of its name in a list of search results. */
  caption: (record: R) => string
  /** The fields that hold Markdown. Links in them are followed, kept up and listed. */
  markdown: readonly (keyof R & string)[]
}

interface Descriptor<R> {
  /** What the GM calls one. */
  noun: string
  /** Only for a kind of which a campaign has one at most. That record's id is the name of its kind. */
  soleTitle: string | null
  page: Page<R> | null
  /** Whether a comparison with a backup gives it a row, by which it can be restored alone. */
  listed: boolean
  /** The id of the record that it is restored with. With no row and no owner, it comes back only with the whole backup. */
  owner: ((record: R) => string) | null
  /** Whether it stays when a backup that lacks it is restored. */
  outlastsRestore: boolean
  /** False for what never changes and is only referred to: Undo leaves it, and a restore fetches it where it is used. */
  undoable: boolean
  /** The record without what is saved as no Undo step of its own. A change to that alone does not block an Undo. */
  withoutChoices?: (record: R) => R
  /** Most kinds need none. */
  merging?: Merging<R>
}

/** What each kind of record can do. A new kind in `recordSchema` does not compile until it is here. */
const DESCRIPTORS = {
  settings: {
    noun: 'settings',
    soleTitle: 'Settings and house rules',
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  character: {
    noun: 'character',
    soleTitle: null,
    page: {
      screen: 'characters',
      selection: 'characterId',
      caption: ({ role }) => ROLE_NAMES[role],
      markdown: ['description', 'notes', 'gear'],
    },
    merging: { units: [['vitals']] },
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  encounter: {
    noun: 'encounter',
    soleTitle: null,
    page: {
      screen: 'encounters',
      selection: 'encounterId',
      caption: ({ order }) => `${ORDER_NAMES[order]} encounter`,
      markdown: ['notes'],
    },
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
    merging: ENCOUNTER_MERGING,
    withoutChoices: (record) =>
      record.fight ? { ...record, fight: { ...record.fight, setUps: [] } } : record,
  },
  note: {
    noun: 'note',
    soleTitle: null,
    page: { screen: 'notes', selection: 'noteId', caption: () => 'Note', markdown: ['body'] },
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  relation: {
    noun: 'relation',
    soleTitle: null,
    page: null,
    listed: false,
    owner: ({ fromId }) => fromId,
    outlastsRestore: false,
    undoable: true,
  },
  armoury: {
    noun: 'armory',
    soleTitle: 'Armory',
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  archetype: {
    noun: 'archetype',
    soleTitle: null,
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  countdown: {
    noun: 'countdown',
    soleTitle: null,
    merging: { units: [['segments', 'filled']] },
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  event: {
    noun: 'event',
    soleTitle: null,
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  contest: {
    noun: 'contest',
    soleTitle: null,
    merging: { units: [['goal', 'lead', 'rolls'], ['acting'], ['resisting']] },
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  night: {
    noun: 'game night',
    soleTitle: null,
    merging: { units: [['recaps']] },
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  journal: {
    noun: 'line of the journal',
    soleTitle: null,
    merging: { units: [['nightId', 'writtenAt', 'at', 'text', 'playersText']], neverAsks: true },
    page: null,
    listed: false,
    owner: ({ nightId }) => nightId ?? '',
    outlastsRestore: false,
    undoable: true,
  },
  portrait: {
    noun: 'picture',
    soleTitle: null,
    page: null,
    listed: false,
    owner: null,
    outlastsRestore: true,
    undoable: false,
  },
  picture: {
    noun: 'picture',
    soleTitle: null,
    page: null,
    listed: false,
    owner: null,
    outlastsRestore: true,
    undoable: true,
  },
  'picture-folder': {
    noun: 'folder of pictures',
    soleTitle: 'The folder of pictures',
    page: null,
    listed: false,
    owner: null,
    outlastsRestore: true,
    undoable: false,
  },
  pin: {
    noun: 'pin',
    soleTitle: null,
    merging: { units: [['x', 'y']] },
    page: null,
    listed: true,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  log: {
    noun: 'log entry',
    soleTitle: null,
    page: null,
    listed: false,
    owner: ({ encounterId }) => encounterId,
    outlastsRestore: false,
    undoable: true,
  },
  history: {
    noun: 'line of history',
    soleTitle: null,
    page: null,
    listed: false,
    owner: ({ characterId }) => characterId,
    outlastsRestore: false,
    undoable: true,
  },
  'secret-name': {
    noun: 'secret name',
    soleTitle: null,
    page: null,
    listed: false,
    owner: ({ characterId }) => characterId,
    outlastsRestore: true,
    undoable: true,
  },
  'latest-scene': {
    noun: 'roll',
    soleTitle: 'The latest roll outside a fight',
    merging: { units: [['fight', 'events', 'occasion']], neverAsks: true },
    page: null,
    listed: false,
    owner: null,
    outlastsRestore: false,
    undoable: true,
  },
  question: {
    noun: 'question',
    soleTitle: null,
    page: null,
    listed: false,
    owner: null,
    outlastsRestore: true,
    undoable: true,
    merging: { neverAsks: true },
  },
} satisfies { [K in Kind]: Descriptor<RecordOf<K>> }

type KindWhere<Shape> = { [K in Kind]: (typeof DESCRIPTORS)[K] extends Shape ? K : never }[Kind]
export type PageKind = KindWhere<{ page: object }>
export type ListedKind = KindWhere<{ listed: true }>

export const KINDS: { [K in Kind]: Descriptor<RecordOf<K>> } = DESCRIPTORS
const PAGES: { [K in PageKind]: { page: Page<RecordOf<K>> } } = DESCRIPTORS

const ALL_KINDS = Object.keys(KINDS) as Kind[]

/** Where two records share a name, a link goes to the one whose kind comes first. */
export const PAGE_KINDS = ALL_KINDS.filter((kind): kind is PageKind => KINDS[kind].page !== null)

/** No record of another kind may have one of these as its id. */
export const SOLE_KINDS = ALL_KINDS.filter((kind) => KINDS[kind].soleTitle !== null)

export const pageOf = <K extends PageKind>(kind: K): Page<RecordOf<K>> => PAGES[kind].page

export const hasPage = (record: CampaignRecord): record is RecordOf<PageKind> =>
  KINDS[record.kind].page !== null

export const isListed = (kind: Kind): kind is ListedKind => KINDS[kind].listed

export function ownerOf<K extends Kind>(record: RecordOf<K> & { kind: K }): string | null {
  return KINDS[record.kind].owner?.(record) ?? null
}

export function withoutChoices<K extends Kind>(record: RecordOf<K> & { kind: K }): CampaignRecord {
  return KINDS[record.kind].withoutChoices?.(record) ?? record
}

/** A record as a sentence names it: `Ana`, or `the armoury`. */
export function mentionOf(record: CampaignRecord): string {
  const { noun, soleTitle } = KINDS[record.kind]
  return soleTitle === null && 'name' in record ? displayName(record) : `the ${noun}`
}
