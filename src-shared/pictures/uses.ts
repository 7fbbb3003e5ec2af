import { KINDS } from '../campaign/kinds'
import { shownPictureSchema, type Picture, type ShownPicture } from '../campaign/picture'
import type { CampaignReader, CampaignRecord, Kind } from '../campaign/records'
import { picturesNamed } from './names'

/** `[[x.png|300]]`, `](x.png "title")`, `]: x.png` and `src="x.png"`: where a name starts, and then the name. */
const MENTION =
  /(?:\[\[|\]\(\s*<?|\]:[ \t]*<?|\bsrc=["']?)([^\n[\]|<>"]{1,1000}?\.(?:png|jpe?g|webp|avif|gif|svg))(?=[\s\]|#?)>"'\\]|$)/gi

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

function* stringsIn(value: unknown): Generator<string> {
  if (typeof value === 'string') yield value
  else if (typeof value === 'object' && value !== null)
    for (const each of Object.values(value)) yield* stringsIn(each)
}

/**
 * The pictures of `campaign` that a record uses: by id in any field at any depth, or by name in any text. A new field
 * therefore counts without being listed here. A name that may mean several pictures uses them all.
 */
export function picturesUsedBy(record: CampaignRecord, campaign: CampaignReader): Set<Picture> {
  const used = new Set<Picture>()
  if (record.kind === 'picture' || campaign.all('picture').length === 0) return used
  for (const text of stringsIn(record)) {
    const byId = campaign.get('picture', text)
    if (byId) used.add(byId)
    for (const [, name = ''] of text.matchAll(MENTION))
      for (const spelling of [name, unescaped(name)])
        for (const picture of picturesNamed(campaign, spelling)) used.add(picture)
  }
  return used
}

export function unusedPictures(campaign: CampaignReader): Picture[] {
  const unused = new Set(campaign.all('picture'))
  for (const kind of Object.keys(KINDS) as Kind[])
    for (const record of campaign.all(kind))
      for (const picture of picturesUsedBy(record, campaign)) unused.delete(picture)
  return [...unused]
}

/** The pictures in a view's fields named `picture`, at any depth, each once. Text can name none. */
export function picturesShownIn(view: unknown): ShownPicture[] {
  const byFile = new Map<string, ShownPicture>()
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return
    const shown = 'picture' in value && shownPictureSchema.safeParse(value.picture).data
    if (shown) byFile.set(shown.file, shown)
    Object.values(value).forEach(visit)
  }
  visit(view)
  return [...byFile.values()]
}

/** The files that a player view may load. */
export const picturesInView = (view: unknown): Set<ShownPicture['file']> =>
  new Set(picturesShownIn(view).map(({ file }) => file))
