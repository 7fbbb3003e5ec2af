import type { Armoury } from './armoury'
import type { Character } from './character'
import type { Encounter } from './encounter'
import { newSettings, type CampaignReader, type CampaignRecord, type Settings } from './records'
import { namedIn } from './saved-fight'
import { STANDARD_ARMOURY } from './standard-armoury'

const UNTITLED = newSettings('Untitled campaign')

export function settingsOf(campaign: CampaignReader): Settings {
  return campaign.get('settings', 'settings') ?? UNTITLED
}

export function armouryOf(campaign: CampaignReader): Armoury {
  return campaign.get('armoury', 'armoury') ?? STANDARD_ARMOURY
}

export function partyOf(campaign: CampaignReader): Character[] {
  const { party } = settingsOf(campaign)
  if (party) return party.flatMap((id) => campaign.get('character', id) ?? [])
  return campaign.all('character').filter((character) => character.role === 'player')
}

export interface Enlisted {
  characterId: string
  name: string
}

/** Everyone whom an encounter lists or has had in its fight, whether or not the library still has them. */
export function enlistedIn(campaign: CampaignReader): Enlisted[] {
  return campaign
    .all('encounter')
    .flatMap(({ fight, roster }) => [
      ...roster,
      ...(fight?.fighters ?? []).map(({ characterId, sheet }) => ({ characterId, name: sheet.name })),
    ])
}

const fightsByCharacter = new WeakMap<readonly Encounter[], Map<string, Encounter[]>>()

/** By character, the running fights that they are in. Those run their clocks, and the campaign's does not. */
export function runningFights(campaign: CampaignReader): ReadonlyMap<string, readonly Encounter[]> {
  const encounters = campaign.all('encounter')
  let found = fightsByCharacter.get(encounters)
  if (found) return found
  fightsByCharacter.set(encounters, (found = new Map<string, Encounter[]>()))
  for (const encounter of encounters)
    for (const { characterId } of namedIn(encounter.fight))
      found.set(characterId, [...(found.get(characterId) ?? []), encounter])
  return found
}

/** The campaign with these in place of the records that have their ids. */
export function withRecords(campaign: CampaignReader, records: readonly CampaignRecord[]): CampaignReader {
  const byId = new Map(records.map((record) => [record.id, record]))
  const swapped = <R extends CampaignRecord>(record: R): R => (byId.get(record.id) as R | undefined) ?? record
  return {
    get(kind, id) {
      const record = campaign.get(kind, id)
      return record && swapped(record)
    },
    all: (kind) => campaign.all(kind).map(swapped),
  }
}
