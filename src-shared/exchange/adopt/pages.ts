import type { Character } from '../../campaign/character'
import { withoutFight } from '../../campaign/encounter'
import { hasPage } from '../../campaign/kinds'
import { RecordSet } from '../../campaign/record-set'
import type { CampaignReader } from '../../campaign/records'
import { fold } from '../../fold'
import { withEditableTexts } from '../../notes/binding'
import { joinFolders } from '../../notes/folders'
import { pageById, pageLists, type PageRecord } from '../../notes/pages'
import { folderOf } from '../../notes/resolve'
import { isSame } from '../../same'
import { ENCOUNTERS_FOLDER } from '../markdown/paths'
import { isRelationsNote } from '../markdown/relations-note'
import type { Imported } from '../read-import'

/** Characters have `Arrival`, as they come in many more forms. */
export type OtherPage = Exclude<PageRecord, Character>

/** A note or an encounter in an import. */
export interface PageArrival {
  page: OtherPage
  source: Imported
  /** The campaign's own that it would double. */
  twin: OtherPage | null

  /** Importing it would tell the campaign nothing new. */
  isHere: boolean
}

const isOtherPage = (record: PageRecord): record is OtherPage => record.kind !== 'character'

const placeOf = (page: PageRecord): string =>
  fold(`${page.kind}/${joinFolders(folderOf(page))}/${page.name.trim()}`)

/** A fight stays behind: it belongs to the other campaign's characters as they are there. */
const asPrepared = (page: OtherPage): OtherPage => (page.kind === 'encounter' ? withoutFight(page) : page)

/** A note keeps its place, and whatever the import is silent about. The players cannot unlearn it. */
export function replacingPage(twin: OtherPage, page: OtherPage): OtherPage {
  // A fight that is under way, and its log, stay.
  if (twin.kind === 'encounter' && page.kind === 'encounter')
    return { ...page, id: twin.id, fight: twin.fight, logLength: twin.logLength }
  if (twin.kind !== 'note' || page.kind !== 'note') return page
  const { pictureId, portraitId } = (page.pictureId ?? page.portraitId) ? page : twin
  const category = page.category === 'other' ? twin.category : page.category
  return { ...twin, body: page.body, category, known: twin.known || page.known, pictureId, portraitId }
}

function changesNothing(
  twin: OtherPage,
  page: OtherPage,
  here: CampaignReader,
  there: CampaignReader,
): boolean {
  const fileOf = (each: OtherPage, campaign: CampaignReader): string | undefined =>
    each.kind === 'note' ? campaign.get('picture', each.pictureId ?? '')?.file : undefined
  const hasSamePicture = fileOf(page, there) === fileOf(twin, here)
  const after = replacingPage(
    twin,
    hasSamePicture && page.kind === 'note' ? { ...page, pictureId: null } : page,
  )
  return isSame(twin, after) || isSame(withEditableTexts(twin, here), withEditableTexts(after, there))
}

/** Pairs each note and encounter with the campaign's own of the same id, else of the same folder and name. */
export function pageArrivalsOf(imports: readonly Imported[], campaign: CampaignReader): PageArrival[] {
  const own = pageLists(campaign).flat().filter(isOtherPage)
  const unpaired = new Set(own)
  const hasRelations = campaign.all('relation').length > 0
  const byPlace = new Map<string, OtherPage[]>()
  for (const page of own) byPlace.set(placeOf(page), [...(byPlace.get(placeOf(page)) ?? []), page])
  const pair = (twin?: PageRecord): OtherPage | null =>
    twin && isOtherPage(twin) && unpaired.delete(twin) ? twin : null

  return imports.flatMap((source) => {
    const there = new RecordSet(source.campaign ?? [])
    const pages = (source.campaign ?? []).filter(hasPage).filter(isOtherPage).map(asPrepared)
    const byId = pages.map(({ kind, id }) =>
      pair(pageById(campaign, id)?.kind === kind ? pageById(campaign, id) : undefined),
    )
    return pages.map((page, index): PageArrival => {
      const twin = byId[index] ?? pair(byPlace.get(placeOf(page))?.find((each) => unpaired.has(each)))
      // An export writes each encounter as a note.
      const isAnEncounter =
        source.format === 'markdown' &&
        folderOf(page) === ENCOUNTERS_FOLDER &&
        byPlace.has(fold(`encounter//${page.name.trim()}`))
      return {
        page,
        source,
        twin,
        isHere: twin
          ? changesNothing(twin, page, campaign, there)
          : isAnEncounter || (hasRelations && isRelationsNote(page)),
      }
    })
  })
}
