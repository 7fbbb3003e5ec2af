import { playersKnow } from '@shared/campaign/known'
import type { Display } from '@shared/player/display'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'

/** What the players have been shown, they know. Someone secret stays so: the display gave neither name nor description. */
export function markKnown(display: Display): void {
  const note = display.type === 'handout' ? campaign.get('note', display.noteId) : undefined
  const character = display.type === 'portrait' ? campaign.get('character', display.characterId) : undefined
  // Any other note is shown only while it is known already.
  const shown = note?.category === 'handout' ? note : character?.secret === false && character
  if (shown && !playersKnow(shown))
    commit(`let the players know ${displayName(shown)}`, { put: [{ ...shown, known: true }] })
}
