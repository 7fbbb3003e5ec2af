import { newCharacter, type Character } from '@shared/campaign/character'
import { runningFights } from '@shared/campaign/lookups'
import { encountersWithout } from '@shared/fights/leaving'
import { archetypeOf } from '@shared/library/archetypes/own'
import { copyName } from '@shared/numbered-name'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { makeNpcs } from '../state/make-npcs'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { newId } from '../state/random'
import { openCharacter } from '../state/view'
import type { MenuEntry } from '../ui/Menu'
import { select, showEveryone, useBrowsing } from './library/browsing'

const idsOf = (characters: readonly Character[]): string[] => characters.map(({ id }) => id)

/** `Guard`, or `3 characters`. */
export function nameOfAll(characters: readonly Character[]): string {
  const [first] = characters
  return first && characters.length === 1 ? displayName(first) : `${characters.length} characters`
}

/** Puts characters in the library and opens the first. With `stay`, the screen does not change. */
export function addCharacters(label: string, characters: Character[], { stay = false } = {}): boolean {
  if (!makeNpcs(characters, (put) => commit(label, { put }))) return false
  showEveryone()
  if (!stay) openCharacter(characters[0]?.id ?? null)
  return true
}

function addAndName(label: string, character: Character): void {
  // A shortcut leaves the focus where it was: a half-typed line there belongs to the sheet being left.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  useBrowsing.setState({ naming: character.id })
  addCharacters(label, [character])
}

export function createCharacter(): void {
  addAndName('new character', newCharacter(newId()))
}

export function duplicateCharacter(original: Character): void {
  const name = copyName(displayName(original))
  addAndName(`duplicate ${displayName(original)}`, { ...original, id: newId(), name, known: false })
}

/** Their histories go with them. Fights keep their own copies. */
export function deleteCharacters(characters: readonly Character[]): void {
  const ids = new Set(idsOf(characters))
  const lines = campaign.all('history').filter(({ characterId }) => ids.has(characterId))

  const fighting = characters.filter(({ id }) => runningFights(campaign).has(id))
  commit(`delete ${nameOfAll(characters)}`, {
    put: encountersWithout(campaign, characters),
    remove: [...ids, ...lines.map(({ id }) => id)],
  })
  select([])
  const still = fighting.length > 0 ? ` A running fight keeps its own copy of ${nameOfAll(fighting)}.` : ''
  notify(`Deleted ${nameOfAll(characters)}.${still} Undo reverses it.`)
}

export function retag(
  label: string,
  characters: readonly Character[],
  change: (tags: string[]) => string[],
): void {
  const put = characters.flatMap((character) => {
    const tags = change(character.tags)
    return tags === character.tags ? [] : { ...character, tags }
  })
  commit(label, { put })
}

export function printCharacters(characters: readonly Character[]): void {
  openPanel('print', { subject: { type: 'sheets', characterIds: idsOf(characters) } })
}

export function exportCharacters(characters: readonly Character[]): void {
  openPanel('export', { characterIds: idsOf(characters) })
}

function saveArchetype(character: Character): void {
  const fresh = archetypeOf(newId(), character)
  const earlier = campaign.all('archetype').find(({ name }) => name === fresh.name)
  const archetype = earlier ? { ...fresh, id: earlier.id, genre: earlier.genre } : fresh
  commit(`save ${archetype.name} as an archetype`, { put: [archetype] })
  if (earlier)
    notify(`Your archetype ${archetype.name} now follows this sheet. Undo keeps the earlier one.`, 'warning')
  else notify(`${archetype.name} is now an archetype, under “Your own” in Quick NPC.`)
}

export function characterMenu(characters: readonly Character[]): MenuEntry[] {
  const only = characters.length === 1 ? characters[0] : undefined
  const single = only && [
    { text: 'Duplicate', run: () => duplicateCharacter(only) },
    { text: 'Save as an archetype', run: () => saveArchetype(only) },
  ]
  return [
    ...(single ?? []),
    { text: 'Print to PDF…', run: () => printCharacters(characters) },
    { text: 'Export…', run: () => exportCharacters(characters) },
    {
      text: only ? 'Delete' : `Delete ${nameOfAll(characters)}`,
      danger: true,
      run: () => deleteCharacters(characters),
    },
  ]
}
