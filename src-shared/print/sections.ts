import type { Encounter } from '../campaign/encounter'
import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import type { Fighter } from '../encounter/fighter'
import { isKnown } from '../encounter/roster'
import { withoutComments } from '../notes/comments'
import { linksIn, targetOf } from '../notes/links'
import { coversIn } from '../player/covers'
import { isPlayer } from '../rules/combatant'
import type { Edition } from './job'
import { forGm, forPlayers, type PrintedCharacter } from './printed-character'
import { encounterForGm, encounterForPlayers, fightToPrint, type PrintedEncounter } from './printed-encounter'
import { printedNote, type PrintedNote } from './printed-note'

/** A part of a document. Its title is its bookmark. */
export type Section = { title: string } & (
  | { type: 'sheet'; character: PrintedCharacter }
  | { type: 'cards'; characters: PrintedCharacter[] }
  | { type: 'encounter'; encounter: PrintedEncounter }
  | { type: 'note'; note: PrintedNote }
  | { type: 'blank' }
  | { type: 'reference' }
)

export function printedCharacters(
  campaign: CampaignReader,
  ids: string[],
  edition: Edition,
): PrintedCharacter[] {
  const characters = ids.flatMap((id) => campaign.get('character', id) ?? [])

  if (edition === 'gm') return characters.map((character) => forGm(campaign, character))
  const coverOf = coversIn(campaign)
  return characters.flatMap((character) => forPlayers(campaign, character, coverOf(character)) ?? [])
}

export const sheetSection = (character: PrintedCharacter): Section => ({
  type: 'sheet',
  title: character.name,
  character,
})

export function encounterSection(
  campaign: CampaignReader,
  source: Encounter,
  edition: Edition,
  plainName = 'Encounter',
): Section {
  const encounter =
    edition === 'gm'
      ? encounterForGm(source, fightToPrint(source, campaign))
      : encounterForPlayers(fightToPrint(source, campaign), plainName)
  return { type: 'encounter', title: encounter.name, encounter }
}

function noteSection(campaign: CampaignReader, source: Note): Section {
  const note = printedNote(campaign, source)
  return { type: 'note', title: note.name, note }
}

interface Pack {
  noteIds: string[]
  encounterIds: string[]
  withoutCast?: boolean
}

/** Of the notes, players get only handouts. */
function contentsOf(
  campaign: CampaignReader,
  pack: Pack,
  edition: Edition,
): { notes: Note[]; encounters: Encounter[] } {
  return {
    notes: pack.noteIds
      .flatMap((id) => campaign.get('note', id) ?? [])
      .filter(({ category }) => edition === 'gm' || category === 'handout'),
    encounters: pack.encounterIds.flatMap((id) => campaign.get('encounter', id) ?? []),
  }
}

/** Everyone who fights in the encounters or is linked from the notes, once each, player characters first. */
export function castOf(campaign: CampaignReader, pack: Pack, edition: Edition): string[] {
  if (pack.withoutCast) return []
  const { notes, encounters } = contentsOf(campaign, pack, edition)
  const fighters = encounters.flatMap((encounter): Fighter[] => fightToPrint(encounter, campaign).fighters)
  // A card would give the real name of an NPC who goes by another in the fight.
  const known = fighters.filter(
    (fighter) => edition === 'gm' || (isKnown(fighter) && (!fighter.renamed || isPlayer(fighter))),
  )
  const linked = notes.flatMap(({ body }) =>
    linksIn(edition === 'gm' ? body : withoutComments(body))
      // A card would tell the players whom the other words stand for.
      .filter(({ words }) => edition === 'gm' || !words?.trim())
      .flatMap((link) => targetOf(link, campaign)?.id ?? []),
  )
  const ids = new Set([...known.map(({ characterId }) => characterId), ...linked])
  const players = [...ids].filter((id) => campaign.get('character', id)?.role === 'player')
  return [...new Set([...players, ...ids])]
}

/** One game night: the notes, the encounters, and their characters. */
export function packSections(campaign: CampaignReader, pack: Pack, edition: Edition): Section[] {
  const { notes, encounters } = contentsOf(campaign, pack, edition)
  const cast = printedCharacters(campaign, castOf(campaign, pack, edition), edition)
  // Without scores, a card holds all there is to say.
  const faces = cast.filter(({ being }) => !being)
  return [
    ...notes.map((note) => noteSection(campaign, note)),
    ...encounters.map((encounter, index) =>
      encounterSection(campaign, encounter, edition, `Encounter ${index + 1}`),
    ),
    ...cast.filter(({ being }) => being).map(sheetSection),
    ...(faces.length > 0 ? [{ type: 'cards', title: 'Who is who', characters: faces } as const] : []),
  ]
}
