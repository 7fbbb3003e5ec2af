import { pictureOfMap } from '../board/board'
import type { Encounter } from '../campaign/encounter'
import { mayBeShown, type Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { isKnown } from '../encounter/roster'
import { withoutGmText } from '../notes/gm-text'
import { isByAlias, targetOf } from '../notes/resolve'
import { ownWords, wikiLinksIn } from '../notes/wiki-links'
import type { Gate } from '../player/gate'
import { isPlayer } from '../rules/combatant'
import { displayName } from '../rules/sheet'
import type { Edition, PrintSubject } from './job'
import { forGm, forPlayers, type PrintedCharacter } from './printed-character'
import { encounterForGm, encounterForPlayers, unprintedIn, type PrintedEncounter } from './printed-encounter'
import { pinKeysOf, printedNote, type PrintedNote } from './printed-note'
import { textForGm } from './printed-text'
import { noteOrHandout } from '../night/knowledge'

/** A part of a document. Its title is its bookmark. */
export type Section = { title: string } & (
  | { type: 'sheet'; character: PrintedCharacter }
  | { type: 'cards'; characters: PrintedCharacter[] }
  | { type: 'encounter'; encounter: PrintedEncounter }
  | { type: 'note'; note: PrintedNote }
  | { type: 'blank' }
  | { type: 'reference' }
)

/** One document in the making. */
export interface Printing {
  campaign: CampaignReader
  edition: Edition
  gate: Gate
  /** The subject's encounters, each as it stands or would begin. */
  fights: { encounter: Encounter; fight: Fight }[]
  /** Who is left out or renamed, for the GM. The code that does so adds the sentence. */
  changes: Set<string>
}

function printedCharacters(
  { campaign, edition, gate, changes }: Printing,
  ids: string[],
): PrintedCharacter[] {
  const characters = ids.flatMap((id) => campaign.get('character', id) ?? [])
  if (edition === 'gm') return characters.map((character) => forGm(campaign, character))
  return characters.flatMap((character) => {
    const alias = gate.aliasOf(character)
    if (character.secret || alias === '') {
      changes.add(`${displayName(character)} is hidden, and left out.`)
      return []
    }
    if (alias) changes.add(`${displayName(character)} prints as ${alias}.`)
    return forPlayers(campaign, character, alias)
  })
}

const sheetSection = (character: PrintedCharacter): Section => ({
  type: 'sheet',
  title: character.name,
  character,
})

function encounterSections(
  { campaign, edition, gate, fights, changes }: Printing,
  isPack: boolean,
): Section[] {
  return fights.map(({ encounter: source, fight }, index) => {
    const encounter =
      edition === 'gm'
        ? encounterForGm(
            source,
            fight,
            pictureOfMap(fight.map, campaign),
            textForGm(source.notes, source.id, campaign),
          )
        : encounterForPlayers(fight, isPack ? `Encounter ${index + 1}` : 'Encounter', gate)
    const where = fights.length > 1 ? `In ${displayName(source)}, ` : ''
    if (edition === 'player') for (const change of unprintedIn(fight)) changes.add(where + change)
    return { type: 'encounter', title: encounter.name, encounter }
  })
}

/** Everyone who fights in the encounters or is linked from the notes, once each, player characters first. */
function castOf({ campaign, edition, fights }: Printing, notes: Note[]): string[] {
  const isForGm = edition === 'gm'
  const fighters = fights.flatMap(({ fight }): Fighter[] => fight.fighters)
  // A card would give the real name of an NPC who goes by another in the fight.
  const known = fighters.filter((each) => isForGm || (isKnown(each) && (!each.renamed || isPlayer(each))))
  const linked = notes
    .flatMap(({ id, body }) =>
      wikiLinksIn(isForGm ? body : withoutGmText(body)).map((link) => ({ ...link, fromId: id })),
    )
    .flatMap((link) => {
      const target = targetOf(link, campaign)
      // A card would tell the players whom the other words, or the alias, stand for.
      const isVeiled = target && (link.embed || ownWords(link) || isByAlias(link.label, target))
      return target && (isForGm || !isVeiled) ? target.id : []
    })
    // A link does not bring back someone whom an encounter leaves out.
    .filter((id) => !fighters.some(({ characterId }) => characterId === id))
  const ids = new Set([...known.map(({ characterId }) => characterId), ...linked])
  const players = [...ids].filter((id) => campaign.get('character', id)?.role === 'player')
  return [...new Set([...players, ...ids])]
}

/** One game night: the notes, the encounters, and their characters. Of the notes, players get those that the display may show. */
function packSections(printing: Printing, pack: PrintSubject & { type: 'pack' }): Section[] {
  const { campaign, edition, gate } = printing
  const notes = pack.noteIds
    .flatMap((id) => noteOrHandout(campaign, id) ?? [])
    .filter((note) => edition === 'gm' || mayBeShown(note))
  const encounters = encounterSections(printing, true)
  const cast = pack.withoutCast ? [] : printedCharacters(printing, castOf(printing, notes))
  // Without scores, a card holds all there is to say.
  const faces = cast.filter(({ being }) => !being)
  return [
    ...notes
      .map((note) => printedNote(campaign, note, edition, gate))
      .flatMap((note) => (edition === 'gm' ? [note, ...pinKeysOf(campaign, note)] : note))
      .map((note): Section => ({ type: 'note', title: note.name, note })),
    ...encounters,
    ...cast.filter(({ being }) => being).map(sheetSection),
    ...(faces.length > 0
      ? [{ type: 'cards', title: gate.worded('Who is who'), characters: faces } as const]
      : []),
  ]
}

export function sectionsOf(printing: Printing, subject: PrintSubject): Section[] {
  const { gate } = printing
  switch (subject.type) {
    case 'sheets':
      return printedCharacters(printing, subject.characterIds).map(sheetSection)
    case 'cards': {
      const characters = printedCharacters(printing, subject.characterIds)
      return characters.length > 0
        ? [{ type: 'cards', title: gate.worded('Character cards'), characters }]
        : []
    }
    case 'encounter':
      return encounterSections(printing, false)
    case 'pack':
      return packSections(printing, subject)
    case 'blank':
      return [{ type: 'blank', title: gate.worded('Blank sheet') }]
    case 'reference':
      return [{ type: 'reference', title: gate.worded('Rules reference') }]
  }
}
