import { fingerprint } from '../fingerprint'
import { hasSecretName, type Character } from './character'
import type { HistoryEntry } from './history'
import { settingsOf } from './lookups'
import type { CampaignReader, Change } from './records'
import type { SecretName } from './secret-name'

function secretNamesOf(campaign: CampaignReader, id: string): SecretName[] {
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

/** The alias of each extra who is hidden or has one in some encounter, by character; empty for one who is only hidden. */
function disguisedExtras(campaign: CampaignReader): Map<string, string> {
  const disguised = campaign
    .all('encounter')
    .flatMap(({ roster, fight }) => [...roster, ...(fight?.fighters ?? [])])
    .filter(({ hidden, alias }) => hasSecretName({ secret: hidden, alias }))
  const aliases = new Map<string, string>()
  for (const { characterId, alias } of disguised) aliases.set(characterId, aliases.get(characterId) || alias)
  return aliases
}

/**
 * Adds to a change a `secret-name` record for each secret name that it takes away, by renaming or deleting its bearer.
 * `retyping` has the ids of those whose names are half typed, and so are no names to keep.
 */
export function withSecretNames(
  campaign: CampaignReader,
  change: Change,
  retyping: ReadonlySet<string> = new Set(),
): Change {
  const renamedIds = change.put.flatMap((record) =>
    record.kind === 'character' && record.name !== campaign.get('character', record.id)?.name
      ? record.id
      : [],
  )
  const losers = [...renamedIds, ...change.remove]
    .flatMap((id) => campaign.get('character', id) ?? [])
    .filter(({ id, name }) => !retyping.has(id) && name.trim() !== '')
  if (losers.length === 0) return change
  const extras = disguisedExtras(campaign)
  const kept = losers.flatMap((character): SecretName[] => {
    const { id: characterId, name } = character
    const extra = character.role === 'extra'
    const aliasAsExtra = extra ? extras.get(characterId) : undefined
    if (!hasSecretName(character) && aliasAsExtra === undefined) return []
    // The same name given up twice makes one record.
    const id = `secret-${fingerprint(characterId)}-${fingerprint(name)}`
    return [
      { kind: 'secret-name', id, characterId, name, alias: character.alias || (aliasAsExtra ?? ''), extra },
    ]
  })
  return { ...change, put: [...change.put, ...kept] }
}
