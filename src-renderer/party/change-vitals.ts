import type { Character } from '@shared/campaign/character'
import { deedChange, type Deed } from '@shared/party/changes'
import { campaign } from '../state/campaign'
import { commit, type CommitOptions } from '../state/commit'
import { newId } from '../state/random'
import type { VitalsProps } from './vitals-edit'

/** Commits a deed, and answers with the id that its line of history has. */
export function changeVitals(
  characterId: string,
  label: string,
  deed: Deed,
  options?: CommitOptions,
): string {
  const historyId = newId()
  const character = campaign.get('character', characterId)
  if (character) commit(label, deedChange(campaign, character, deed, historyId), options)
  return historyId
}

/** Joins an editor of vitals to a character. */
export function editorFor(character: Character): VitalsProps {
  return {
    vitals: character.vitals,
    onChange: (edit, label, merge) =>
      void changeVitals(character.id, label, ({ vitals }) => void edit(vitals), {
        merge: merge && `${character.id}-${merge}`,
      }),
  }
}
