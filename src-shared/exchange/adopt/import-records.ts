import { hasPage } from '../../campaign/kinds'
import { enlistedIn } from '../../campaign/lookups'
import { previewIdOf } from '../../campaign/picture'
import { RecordSet } from '../../campaign/record-set'
import type { CampaignReader, CampaignRecord } from '../../campaign/records'
import { currentLabel } from '../../notes/binding'
import { replaceLinks, writeLink } from '../../notes/links'
import { textsOf, withTexts, type PageRecord } from '../../notes/pages'
import { numberedName } from '../../numbered-name'
import { isSame } from '../../same'
import { recordsFor, type Arrival, type OnDuplicate } from '../merge'
import { withPicturesRenamed } from '../picture-mentions'
import type { Imported } from '../read-import'
import { asImported } from './own-edits'
import { replacingPage, type PageArrival } from './pages'
import { placePictures } from './pictures'
import { companionsOf, holderOf, withReferences } from './references'
import { isSettled } from './usual-choice'

export type Choice = readonly [Arrival | PageArrival, OnDuplicate]
type Destination = CampaignReader & Pick<RecordSet, 'find'>

const foreignOf = (arrival: Arrival | PageArrival): PageRecord =>
  'page' in arrival ? arrival.page : arrival.character

/** One foreign campaign's records on their way into this one, under the ids that they will have here. */
class Adoption {
  private readonly foreign: RecordSet
  private readonly ids = new Map<string, string>()
  private renamedPictures: ReadonlyMap<string, string> = new Map()

  constructor(
    private readonly source: Imported,
    private readonly choices: readonly Choice[],
    private readonly campaign: Destination,
    private readonly freeId: (wanted?: string) => string,
  ) {
    this.foreign = new RecordSet(source.campaign ?? [])
  }

  /** `sheets` has what each chosen character has been made into. */
  records(sheets: ReadonlyMap<Choice[0], PageRecord>): CampaignRecord[] {
    for (const [arrival, choice] of this.choices) {
      const { id } = foreignOf(arrival)
      const here = sheets.get(arrival)?.id ?? (choice === 'keep-both' ? this.freeId(id) : arrival.twin?.id)
      if (here) this.ids.set(id, here)
    }
    const chosen = this.choices.filter(([, choice]) => choice !== 'skip')
    // A folder that is taken whole brings even the pictures that nothing uses.
    const isWhole =
      this.source.format === 'markdown' &&
      this.choices.every(([arrival, choice]) => choice !== 'skip' || isSettled(arrival))
    const roots = isWhole ? this.foreign.all('picture') : chosen.map(([arrival]) => foreignOf(arrival))
    const companions = [
      ...companionsOf(roots, this.foreign, this.source.campaign ?? [], (id) => this.ids.has(id)),
    ]
    const pictures = this.pictures(companions)
    const portraits = chosen.flatMap(([arrival]) => this.portraitOf(arrival))
    const pages = chosen
      .map(([arrival, choice]) => this.page(arrival, choice, sheets.get(arrival)))
      .map((page) => (this.source.format === 'markdown' ? asImported(page) : page))
    return [...pages, ...pictures, ...portraits, ...companions.flatMap((record) => this.owned(record))]
  }

  /** What stays behind is as if deleted: its id must be nobody else's. */
  private readonly idFor = (id: string): string => {
    if (!this.ids.has(id)) this.ids.set(id, this.campaign.find(id) ? this.freeId() : id)
    return this.ids.get(id) ?? id
  }

  private pictures(companions: CampaignRecord[]): CampaignRecord[] {
    const foreign = companions.filter((record) => record.kind === 'picture')
    const { placed, renamed } = placePictures(foreign, this.campaign.all('picture'), this.freeId)
    this.renamedPictures = renamed
    for (const [id, picture] of placed) this.ids.set(id, picture.id)
    const changed = [...placed.values()].filter((picture) => !isSame(picture, this.campaign.find(picture.id)))
    const previews = changed.flatMap(({ file }) => this.foreign.get('portrait', previewIdOf(file)) ?? [])
    // A map that has been redrawn keeps its pins.
    const newFiles = new Map(changed.map(({ id, file }) => [this.campaign.get('picture', id)?.file, file]))
    const pins = this.campaign.all('pin').flatMap((pin) => {
      const file = newFiles.get(pin.file) ?? pin.file
      return file === pin.file ? [] : { ...pin, file }
    })
    return [...changed, ...new Set(previews), ...pins]
  }

  /** A note's picture from format 1. */
  private portraitOf(arrival: Choice[0]): CampaignRecord[] {
    const page = foreignOf(arrival)
    const portrait = page.kind === 'note' && this.foreign.get('portrait', page.portraitId ?? '')
    if (!portrait || this.ids.has(portrait.id)) return []
    this.ids.set(portrait.id, this.freeId())
    return [{ ...portrait, id: this.idFor(portrait.id) }]
  }

  private text(text: string): string {
    const linked = replaceLinks(text, (link) =>
      link.id === null ? null : writeLink(currentLabel(link, this.foreign), this.idFor(link.id), link.words),
    )
    return withPicturesRenamed(linked, this.renamedPictures)
  }

  private page(arrival: Choice[0], choice: OnDuplicate, sheet?: PageRecord): PageRecord {
    if (!('page' in arrival)) {
      // A replaced character may have kept a text of their own, whose links are right already.
      const { character } = arrival
      const isForeign = (text: string): boolean => textsOf(character).includes(text)
      return withTexts(sheet ?? character, (text) => (isForeign(text) ? this.text(text) : text))
    }
    const { twin } = arrival
    const page = withTexts(withReferences(arrival.page, this.idFor), (text) => this.text(text))
    if (twin && choice === 'replace') return replacingPage(twin, page)
    return {
      ...page,
      id: this.idFor(page.id),
      name: twin?.name === page.name ? numberedName(page.name, 2) : page.name,
    }
  }

  /** It keeps its id where it can, so that importing it again doubles nothing. */
  private owned(foreign: CampaignRecord): CampaignRecord[] {
    const record = withReferences(foreign, this.idFor)
    const owner = holderOf(record)
    if (owner === null) return []
    const own = this.campaign.find(record.id)
    const isItself = own?.kind === record.kind && holderOf(own) === owner
    const id = isItself ? record.id : this.freeId(record.id)
    return isSame(own, record) ? [] : [{ ...record, id } as CampaignRecord]
  }
}

/** All that an import puts, given a choice for every row of its preview. The chosen pages come first. */
export function importRecords(
  choices: readonly Choice[],
  campaign: Destination,
  newId: () => string,
): CampaignRecord[] {
  const characters = choices.flatMap(([arrival, choice]) =>
    'page' in arrival || choice === 'skip' ? [] : [[arrival, choice] as const],
  )
  const missing = enlistedIn(campaign).filter(({ characterId }) => !campaign.find(characterId))
  const made = recordsFor(characters, campaign.all('character'), newId, missing)
  const sheets = new Map<Choice[0], PageRecord>()
  for (const [index, [arrival]] of characters.entries()) {
    const sheet = made[index]
    if (sheet?.kind === 'character') sheets.set(arrival, sheet)
  }

  const given = new Set(made.map(({ id }) => id))
  const freeId = (wanted?: string): string => {
    const id = wanted === undefined || given.has(wanted) || campaign.find(wanted) ? newId() : wanted
    given.add(id)
    return id
  }
  const adopted = [...new Set(choices.map(([{ source }]) => source))].flatMap((source) => {
    const own = choices.filter(([arrival]) => arrival.source === source)
    return source.campaign
      ? new Adoption(source, own, campaign, freeId).records(sheets)
      : own.flatMap(([arrival]) => sheets.get(arrival) ?? [])
  })
  return [...adopted, ...made.filter((record) => !hasPage(record))]
}
