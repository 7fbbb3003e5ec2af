import { hasSecretName } from '../campaign/character'
import { playersKnow } from '../campaign/known'
import type { JournalLine } from '../campaign/night'
import { newNote, type Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { byName, pageById } from '../notes/pages'
import { isPlayersRecap, linesOfNight, nightsOf, type LineDraft } from './journal'
import { paragraphs, playersBullet, section } from './recap'
import { isForPlayers, metLine, noteLine, pinLine, relationLine } from './reveals'

export const KNOWLEDGE = { id: 'what-the-players-know', name: 'What the players know' }

const isKnowledge = ({ about }: JournalLine): boolean =>
  about === 'met' || about === 'reveal' || about === 'secret'

/** What they know although no line says since when. */
function unrecorded(campaign: CampaignReader, recordedIds: ReadonlySet<string | null>): LineDraft[] {
  const knows = (id: string): boolean => {
    const page = pageById(campaign, id)
    return page !== undefined && playersKnow(page)
  }
  return [
    ...campaign
      .all('character')
      .filter((each) => each.role === 'named' && playersKnow(each))
      .sort(byName)
      .map(metLine),
    ...campaign
      .all('note')
      .filter((note) => playersKnow(note) && !isPlayersRecap(campaign, note.id))
      .sort(byName)
      .map(noteLine),
    ...campaign
      .all('relation')
      .filter(({ secret, fromId, toId }) => !secret && knows(fromId) && knows(toId))
      .flatMap((relation) => relationLine(campaign, relation) ?? []),
    ...campaign
      .all('pin')
      .filter(({ revealed }) => revealed)
      .map(pinLine),
  ].filter(({ subjectId = null }) => !recordedIds.has(subjectId))
}

function knowledgeText(campaign: CampaignReader): string {
  const write = (line: LineDraft): string => {
    const met = line.about === 'met' && campaign.get('character', line.subjectId ?? '')
    // The description of someone under an alias may give them away.
    const looks = met && !hasSecretName(met) && met.description.trim()
    const described = looks && playersBullet({ about: 'jotting', text: looks }).slice(1)
    return playersBullet(line) + (described || '')
  }
  const nights = [
    ...nightsOf(campaign).map(({ id }, place) => ({ id, title: `Night ${place + 1}` })),
    { id: null, title: 'Between nights' },
  ].map(({ id, title }) => ({ title, lines: linesOfNight(campaign, id).filter(isKnowledge) }))
  const recordedIds = new Set(nights.flatMap(({ lines }) => lines.map(({ subjectId }) => subjectId)))
  return paragraphs([
    section('From the start', unrecorded(campaign, recordedIds).map(write)),
    ...nights.map(({ title, lines }) =>
      section(title, lines.filter((line) => isForPlayers(campaign, line)).map(write)),
    ),
  ])
}

/**
 * A note by its id, or a handout that is made on demand: “What the players know”, or one line of the journal that they
 * may read. So those reach the display and paper as any handout does, through the gate.
 */
export function noteOrHandout(campaign: CampaignReader, id: string): Note | undefined {
  if (id === KNOWLEDGE.id)
    return newNote(id, {
      name: KNOWLEDGE.name,
      category: 'handout',
      body: knowledgeText(campaign) || 'Nothing yet.',
    })
  const line = campaign.get('journal', id)
  if (!line || !isForPlayers(campaign, line)) return campaign.get('note', id)
  const body = playersBullet(line).slice(2).replaceAll('\n  ', '\n')
  return newNote(id, { name: 'Revealed', category: 'handout', body })
}
