import type { CampaignRecord } from '../../campaign/records'
import { fingerprint, fingerprintOf } from '../../fingerprint'
import { replaceLinks, writeLink } from '../../notes/links'
import { textsOf, type PageRecord } from '../../notes/pages'
import { sheetOf } from '../../rules/sheet'

/** The app adds ids to links by itself, which is no edit. */
const withoutIds = (text: string): string =>
  replaceLinks(text, ({ label, words }) => writeLink(label, null, words))

/** Of what a file would overwrite. */
function contentOf(page: PageRecord): number {
  const texts = textsOf(page).map(withoutIds)
  if (page.kind !== 'character') return fingerprint(texts.join())
  const { tags, alias, player, trigger, vitals } = page
  const points = [vitals.primal, vitals.celestial, vitals.karma]
  return fingerprintOf([sheetOf(page), texts, tags, alias, player, trigger, points])
}

/** Marks a note or a character as being just what its Markdown file made it. */
export function asImported<R extends CampaignRecord>(record: R): R {
  const page: CampaignRecord = record
  return page.kind === 'note' || page.kind === 'character' ? { ...record, imported: contentOf(page) } : record
}

const isAsImported = (page: PageRecord, twin: PageRecord): boolean =>
  'imported' in twin && twin.imported === contentOf(page)

/** Whether putting `page` in its place would lose something that was made in the app. */
export function hasOwnEdits(twin: PageRecord, page: PageRecord): boolean {
  const isRefiled =
    twin.kind === 'note' &&
    page.kind === 'note' &&
    twin.category !== page.category &&
    ![twin.category, page.category].includes('other')
  return isRefiled || !isAsImported(twin, twin)
}

/** Whether the file behind `page` differs from when it last came in. */
export const hasFileChanged = (twin: PageRecord, page: PageRecord): boolean => !isAsImported(page, twin)
