import { settingsOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import type { HouseRules } from '../rules/house-rules'
import { displayName } from '../rules/sheet'
import type { PrintJob } from './job'
import { encounterSection, packSections, printedCharacters, sheetSection, type Section } from './sections'

/** Chromium lays a document out whole, in memory. */
export const MOST_CHARACTERS = 2000

/** All that a PDF is made from. The pages never see the campaign, so a player edition cannot leak from it. */
export interface PrintDocument extends Pick<PrintJob, 'paper' | 'edition'> {
  title: string
  campaignName: string
  rules: HouseRules
  hasContents: boolean
  sections: Section[]
}

function sectionsOf(campaign: CampaignReader, { subject, edition }: PrintJob): Section[] {
  switch (subject.type) {
    case 'sheets':
      return printedCharacters(campaign, subject.characterIds, edition).map(sheetSection)
    case 'cards': {
      const characters = printedCharacters(campaign, subject.characterIds, edition)
      return characters.length > 0 ? [{ type: 'cards', title: 'Character cards', characters }] : []
    }
    case 'encounter': {
      const encounter = campaign.get('encounter', subject.encounterId)
      return encounter ? [encounterSection(campaign, encounter, edition)] : []
    }
    case 'pack':
      return packSections(campaign, subject, edition)
    case 'blank':
      return [{ type: 'blank', title: 'Blank sheet' }]
    case 'reference':
      return [{ type: 'reference', title: 'Rules reference' }]
  }
}

function titleOf({ subject }: PrintJob, sections: Section[], first: Section): string {
  if (sections.length === 1) return first.title
  if (subject.type !== 'pack') return 'Character sheets'
  const night = sections.find((section) => section.type === 'note' && section.note.category === 'game-night')
  return night?.title ?? 'Game night'
}

/** Throws, with the reason, where the job has nothing or too much to print. */
export function documentOf(campaign: CampaignReader, job: PrintJob): PrintDocument {
  const { subject, paper, edition } = job
  if ('characterIds' in subject && subject.characterIds.length > MOST_CHARACTERS) {
    throw new Error(
      `One PDF holds at most ${MOST_CHARACTERS} characters, and this would have ${subject.characterIds.length}.`,
    )
  }
  const sections = sectionsOf(campaign, job)
  const [first] = sections
  if (!first) {
    const why =
      edition === 'player'
        ? ' The player edition leaves out hidden characters, and notes that are not handouts.'
        : ''
    throw new Error(`There is nothing to print.${why}`)
  }
  const settings = settingsOf(campaign)
  return {
    title: titleOf(job, sections, first),
    campaignName: displayName(settings),
    rules: settings.rules,
    paper,
    edition,
    hasContents: subject.type === 'pack' && sections.length > 1,
    sections,
  }
}
