import type { Character } from '@shared/campaign/character'
import type { Fight } from '@shared/encounter/fight'
import { characterNow, engagements } from '@shared/party/engaged'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { notify } from '../state/notices'

interface Joining {
  /** A character in the state that they join in. */
  state: (character: Character) => Character
  /** Once they have joined, tells the GM who is now in two fights. */
  warn: () => void
}

/** Someone who is still in another fight joins as they are there. `fight` is null where it has yet to start. */
export function joiningOf(fight: Fight | null): Joining {
  const names = new Set<string>()
  return {
    state(character) {
      const engaged = engagements(campaign).get(character.id)
      if (!engaged || engaged.encounter.fight === fight) return character
      names.add(displayName(character))
      return characterNow(campaign, character)
    },
    warn() {
      if (names.size === 0) return
      const who = `Still in another fight, and joining as they are there: ${[...names].join(', ')}.`
      notify(`${who} The fight that ends last writes the sheet.`, 'problem')
    },
  }
}
