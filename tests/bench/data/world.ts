import type { Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry, type Encounter } from '@shared/campaign/encounter'
import type { JournalLine, Night } from '@shared/campaign/night'
import { newNote, type Note } from '@shared/campaign/note'
import type { CampaignRecord } from '@shared/campaign/records'
import { newContest } from '@shared/party/contests'
import { choiceOf } from '@shared/rules/score-tests'
import { charactersIn, SENTENCES } from './campaign'

const LINES_A_NIGHT = 100
const PLACES = ['Harbour', 'Mill', 'Tower', 'Market', 'Crypt', 'Bridge', 'Forge']

const nameOf = (index: number) => `${PLACES[index % PLACES.length]} ${index}`

/** As they come from a vault: in folders, with front matter, and with links that hold no ids. */
function notesOf(count: number): Note[] {
  return Array.from({ length: count }, (_, index) => {
    const paragraphs = Array.from({ length: 6 }, (_, at) => {
      const words = [0, 1, 2].map((step) => SENTENCES[(index * 5 + at * 3 + step) % SENTENCES.length])
      return `## Part ${at}\n\n${words.join(' ')} See [[${nameOf((index * 7 + at * 13 + 1) % count)}#Part 1]].`
    })
    const matter = `---\ntags: [region/${index % 9}]\naliases: [Site ${index}]\nruler: nobody\n---`
    const folder = `Land ${index % 4}/District ${Math.floor(index / 200)}`
    return newNote(`place-${index}`, {
      name: nameOf(index),
      folder,
      body: [matter, ...paragraphs].join('\n\n'),
    })
  })
}

/** Each night has its plan, its lines and, but for the last, its recaps. */
function nightsOf(count: number, cast: string[]): CampaignRecord[] {
  return Array.from({ length: count }, (_, index) => {
    const [id, planId, gmId, playersId] = ['night', 'plan', 'gm', 'players'].map(
      (each) => `${each}-${index}`,
    ) as [string, string, string, string]
    const isLast = index === count - 1
    const night: Night = {
      kind: 'night',
      id,
      name: `Night ${index + 1}`,
      planId,
      startedAt: index,
      recaps: isLast ? null : { gmId, playersId },
    }
    const lines = Array.from({ length: LINES_A_NIGHT }, (_, at): JournalLine => ({
      kind: 'journal',
      id: `line-${index}-${at}`,
      nightId: id,
      writtenAt: index * LINES_A_NIGHT + at,
      at: 0,
      about: 'jotting',
      text: `They asked [[Someone|@${cast[at % cast.length]}]] about debt ${at}.`,
      shared: at % 3 === 0,
      playersText: null,
      subjectId: null,
    }))
    const body = lines.map(({ text }) => `- ${text}`).join('\n')
    const recaps = [
      newNote(gmId, { name: `Recap ${index}`, category: 'recap', body }),
      newNote(playersId, { name: `Story ${index}`, category: 'handout', body }),
    ]
    const plan = '## Scenes\n\n1. The quay\n2. The loft\n3. The tower\n\n## Later\n\n- [ ] Name the buyer'
    return [
      night,
      newNote(planId, { name: night.name, category: 'game-night', body: plan }),
      ...lines,
      ...(isLast ? [] : recaps),
    ]
  }).flat()
}

/** Yet to be fought, between two equal sides. */
export function preparedEncounter(name: string, cast: Character[]): Encounter {
  const roster = cast.map((each, place) => newRosterEntry(each, place % 2 ? 'foes' : 'party'))
  return newEncounter(name, { name, roster })
}

/** Adds all else that a campaign gathers. For 2,000 characters: 300 places, 50 encounters and 20 game nights. */
export function withWorld(records: CampaignRecord[]): CampaignRecord[] {
  const characters = charactersIn(records)
  const oneFor = (so: number) => Math.ceil(characters.length / so)
  const cast = characters.map(({ id }) => id)
  const encounters = Array.from({ length: oneFor(40) }, (_, index) =>
    preparedEncounter(`Ambush ${index + 1}`, characters.slice(index * 8, index * 8 + 8)),
  )
  const chase = newContest('chase', { characterId: cast[0]!, score: choiceOf(['Athletics']) })
  return [...records, ...notesOf(oneFor(20) * 3), ...encounters, ...nightsOf(oneFor(100), cast), chase]
}
