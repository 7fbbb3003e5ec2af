import { newNote, type Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { withList } from './properties'

const TEMPLATE_FOLDER = /(?:^|[^\p{L}])templates?(?:\/|$)/iu

/** Any note can be a template. These are the ones that New note offers. */
export const templatesIn = (campaign: CampaignReader): Note[] =>
  campaign.all('note').filter(({ folder }) => TEMPLATE_FOLDER.test(folder))

/** It has the template's text and category, but none of its names, and the players have yet to see it. */
export function noteFromTemplate(id: string, { body, category, folder }: Note): Note {
  const place = TEMPLATE_FOLDER.test(folder) ? '' : folder
  return newNote(id, { body: withList(body, 'aliases', []), category, folder: place })
}
