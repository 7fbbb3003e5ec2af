import { settingsOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import { Gate, type KeptBack } from '../player/gate'
import type { HouseRules } from '../rules/house-rules'
import { displayName } from '../rules/sheet'
import type { PrintJob } from './job'
import { fightToPrint } from './printed-encounter'
import { sectionsOf, type Printing, type Section } from './sections'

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

function printingOf(campaign: CampaignReader, { subject, edition, allowed }: PrintJob): Printing {
  const ids =
    subject.type === 'pack' ? subject.encounterIds : subject.type === 'encounter' ? [subject.encounterId] : []
  const fights = ids
    .flatMap((id) => campaign.get('encounter', id) ?? [])
    .map((encounter) => ({ encounter, fight: fightToPrint(encounter, campaign) }))
  const gate = new Gate(campaign, { fights: fights.map(({ fight }) => fight), allowed })
  return { campaign, edition, gate, fights, changes: new Set() }
}

function titleOf({ subject }: PrintJob, sections: Section[], gate: Gate): string {
  if (sections.length <= 1) return sections[0]?.title ?? ''
  if (subject.type !== 'pack') return gate.worded('Character sheets')
  const night = sections.find((section) => section.type === 'note' && section.note.category === 'game-night')
  return night?.title ?? gate.worded('Game night')
}

/** The player edition passes the gate whole, so its title, bookmarks and file name do too. */
function makeDocument(printing: Printing, job: PrintJob): PrintDocument {
  const { subject, paper, edition } = job
  const sections = sectionsOf(printing, subject)
  const settings = settingsOf(printing.campaign)
  const document = {
    title: titleOf(job, sections, printing.gate),
    campaignName: displayName(settings),
    rules: settings.rules,
    paper,
    edition,
    hasContents: subject.type === 'pack' && sections.length > 1,
    sections,
  }
  return edition === 'player' ? printing.gate.pass(document) : document
}

/** Throws, with the reason, where the job has nothing or too much to print. */
export function documentOf(campaign: CampaignReader, job: PrintJob): PrintDocument {
  const { subject, edition } = job
  if ('characterIds' in subject && subject.characterIds.length > MOST_CHARACTERS) {
    throw new Error(
      `One PDF holds at most ${MOST_CHARACTERS} characters, and this would have ${subject.characterIds.length}.`,
    )
  }
  const document = makeDocument(printingOf(campaign, job), job)
  if (document.sections.length > 0) return document
  const why =
    edition === 'player'
      ? ' The player edition leaves out hidden characters, and notes that are neither handouts nor known to the players.'
      : ''
  throw new Error(`There is nothing to print.${why}`)
}

export interface PrintNotices {
  /** Who is left out or renamed. */
  changes: string[]
  keptBack: KeptBack[]
}

/** What a job does with secrets, found by making its document. */
export function noticesOf(campaign: CampaignReader, job: PrintJob): PrintNotices {
  const printing = printingOf(campaign, job)
  makeDocument(printing, job)
  return { changes: [...printing.changes], keptBack: printing.gate.keptBack }
}
