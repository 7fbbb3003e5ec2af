import { readFileSync } from 'node:fs'
import type { Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord, type Portrait } from '@shared/campaign/records'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import type { Command } from '@shared/encounter/commands'
import { fightChange } from '@shared/fights/fight-change'
import { startFight } from '@shared/fights/start-fight'
import { STANDARD_ARCHETYPES } from '@shared/library/archetypes/standard'
import { LOOKS, WANTS } from '@shared/library/quick/colour'
import { newMember } from '@shared/library/quick/gang'
import { rollNpc } from '@shared/library/quick/npc'
import { pick } from '@shared/library/quick/pick'
import { rollDie, seedGenerator } from '@shared/rules/dice'
import type { Role } from '@shared/rules/sheet'

export const TITLE = 'Bench'
export const SENTENCES = [...LOOKS.person, ...WANTS.person]
const PLAYERS = 4

/** Quick NPCs of every archetype, each with three to eight sentences of notes and one in ten with a portrait. */
function charactersOf(count: number, seed: number): Character[] {
  const generator = seedGenerator(seed)
  return Array.from({ length: count }, (_, index) => {
    const { id, seeds } = newMember(`character-${index}`, () => rollDie(generator, 1_000_000))
    const role: Role = index < PLAYERS ? 'player' : index % 3 ? 'extra' : 'named'
    const archetype = STANDARD_ARCHETYPES[index % STANDARD_ARCHETYPES.length]!
    const npc = rollNpc(id, { archetype, level: null, role, armoury: STANDARD_ARMOURY }, seeds)
    const notes = Array.from({ length: 2 + rollDie(generator, 6) }, () => pick(generator, SENTENCES))
    return { ...npc, notes: notes.join(' '), portraitId: index % 10 ? null : `portrait-${index}` }
  })
}

/** The app's icon is about as large as a stored portrait. Bytes after its end keep any two from sharing a cache. */
function portraitsOf(characters: Character[]): Portrait[] {
  const picture = readFileSync('build/icon.png')
  return characters.flatMap(({ portraitId: id }) => {
    if (id === null) return []
    const dataUrl = `data:image/png;base64,${Buffer.concat([picture, Buffer.from(id)]).toString('base64')}`
    return { kind: 'portrait', id, dataUrl }
  })
}

export const charactersIn = (records: CampaignRecord[]) =>
  records.filter((record) => record.kind === 'character')

/** A running fight of the players against `foes` others, with `logged` entries in its log. */
export function runningFight(
  name: string,
  records: CampaignRecord[],
  foes: number,
  logged: number,
): CampaignRecord[] {
  const characters = charactersIn(records)
  const extras = characters.filter(({ role }) => role === 'extra').slice(0, 2)
  const roster = [
    ...characters.slice(0, PLAYERS).map((player) => newRosterEntry(player, 'party')),
    ...extras.map((extra) => newRosterEntry(extra, 'foes', { count: foes / extras.length })),
  ]
  const prepared = newEncounter(name, { name, roster })
  const campaign = new RecordSet(characters)
  let played = startFight(campaign, prepared, 1)
  for (;;) {
    if (played.refusal) throw new Error(played.refusal.reason)
    const { change, encounter } = played
    campaign.apply(change)
    if (encounter.logLength >= logged) return [encounter, ...campaign.all('log')]
    const fighterId = encounter.fight?.actingId
    const pass = { type: 'other', text: '' } as const
    const command: Command = fighterId ? { type: 'act', fighterId, action: pass } : { type: 'next-round' }
    played = fightChange(campaign, encounter, command)
  }
}

export const FIGHT = 'Skirmish'

/** Characters, a note for one in twenty, and a fight. A larger campaign starts with the characters of a smaller one. */
export function generateCampaign(size: number, seed: number): CampaignRecord[] {
  const characters = charactersOf(size, seed)
  const notes = characters
    .slice(0, size / 20)
    .map(({ name, notes }, index) =>
      newNote(`note-${index}`, { name: `Session ${index + 1}`, body: `[[${name}]] ${notes}\n\n`.repeat(3) }),
    )
  return [
    newSettings(TITLE),
    ...characters,
    ...portraitsOf(characters),
    ...notes,
    ...runningFight(FIGHT, characters, 6, 10),
  ]
}
