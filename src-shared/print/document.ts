import { settingsOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import { coversIn } from '../player/secrets'
import type { HouseRules } from '../rules/house-rules'
import { displayName } from '../rules/sheet'
import type { PrintJob } from './job'
import { forGm, forPlayers, type PrintedCharacter } from './printed-character'
import { printedNote, type PrintedNote } from './printed-note'

/** A part of a document that starts on a new page. Its title is its bookmark. */
export type Section = { title: string } & (
  | { type: 'sheet'; character: PrintedCharacter }
  | { type: 'cards'; characters: PrintedCharacter[] }
  | { type: 'note'; note: PrintedNote }
  | { type: 'blank' }
  | { type: 'reference' }
)

/** All that a PDF is made from. The pages never see the campaign, so a player edition cannot leak from it. */
export interface PrintDocument {
  title: string
  campaignName: string
  rules: HouseRules
  paper: PrintJob['paper']
  edition: PrintJob['edition']
  hasContents: boolean
  sections: Section[]
}

type Body = Pick<PrintDocument, 'title' | 'sections'>

function charactersOf(
  campaign: CampaignReader,
  ids: string[],
  edition: PrintJob['edition'],
): PrintedCharacter[] {
  const characters = ids.flatMap((id) => campaign.get('character', id) ?? [])
  if (edition === 'gm') return characters.map((character) => forGm(campaign, character))
  const coverOf = coversIn(campaign)
  return characters.flatMap((character) => forPlayers(campaign, character, coverOf(character)) ?? [])
}

const sheetSection = (character: PrintedCharacter): Section => ({
  type: 'sheet',
  title: character.name,
  character,
})

function bodyOf(campaign: CampaignReader, { subject, edition }: PrintJob): Body {
  switch (subject.type) {
    case 'sheets': {
      const sections = charactersOf(campaign, subject.characterIds, edition).map(sheetSection)
      return { title: (sections.length === 1 && sections[0]?.title) || 'Character sheets', sections }
    }
    case 'cards': {
      const characters = charactersOf(campaign, subject.characterIds, edition)
      const title = 'Character cards'
      return { title, sections: characters.length > 0 ? [{ type: 'cards', title, characters }] : [] }
    }
    case 'reference':
      return { title: 'Rules reference', sections: [{ type: 'reference', title: 'Rules reference' }] }
    case 'pack':
      return {
        title: 'Pack',
        sections: subject.noteIds
          .flatMap((id) => campaign.get('note', id) ?? [])
          .map((note) => ({ type: 'note', title: note.name, note: printedNote(campaign, note) })),
      }
    default:
      return { title: 'Blank sheet', sections: [{ type: 'blank', title: 'Blank sheet' }] }
  }
}

export function documentOf(campaign: CampaignReader, job: PrintJob): PrintDocument {
  const settings = settingsOf(campaign)
  return {
    ...bodyOf(campaign, job),
    campaignName: displayName(settings),
    rules: settings.rules,
    paper: job.paper,
    edition: job.edition,
    hasContents: job.subject.type === 'pack',
  }
}

export function whyNotPrintable({ sections }: PrintDocument): string | null {
  return sections.length === 0 ? 'There is nothing to print.' : null
}
