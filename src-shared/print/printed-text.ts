import type { CampaignReader } from '../campaign/records'
import { drawnText } from '../notes/embeds'
import { withLinksAsText, type NoteTree } from '../notes/tree'
import { linkText } from '../notes/wiki-links'

/** One of a record's texts for the GM's edition, with each link as words. */
export const textForGm = (text: string, fromId: string, campaign: CampaignReader): NoteTree =>
  withLinksAsText(drawnText(text, fromId, 'gm', campaign), (link) => linkText(link, campaign))
