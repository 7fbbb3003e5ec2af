import type { Character } from './character'
import type { HistoryEntry } from './history'
import { settingsOf } from './lookups'
import type { CampaignReader, Change } from './records'
import type { SecretName } from './secret-name'

export function secretNamesOf(campaign: CampaignReader, id: string): SecretName[] {
  return campaign.all('secret-name').filter(({ characterId }) => characterId === id)
}

/** Lets the players know someone by name, and every name that they had before, with a line in their history. */
export function revealChange(campaign: CampaignReader, character: Character, historyId: string): Change {
  const alias = character.alias.trim()
  const line: HistoryEntry = {
    kind: 'history',
    id: historyId,
    characterId: character.id,
    at: settingsOf(campaign).clock,
    about: 'other',
    text: alias ? `Revealed to the players, who knew them as “${alias}”` : 'Revealed to the players',
  }
  return {
    put: [{ ...character, secret: false, alias: '' }, line],
    remove: secretNamesOf(campaign, character.id).map(({ id }) => id),
  }
}
