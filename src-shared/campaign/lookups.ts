import type { Armoury } from './armoury'
import type { Character } from './character'
import { newSettings, type CampaignReader, type Settings } from './records'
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
