import type { Character } from '@shared/campaign/character'
import { castingsFor, standInNote, type Casting } from '@shared/library/quick/casting'
import { MOST_ROLLED, rollNamed, titleOf } from '@shared/library/quick/from-line'
import { withAnd } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../../state/campaign'
import { notify } from '../../state/notices'
import { newId, newSeed } from '../../state/random'
import { useView } from '../../state/view'
import { addCharacters, nameOfAll } from '../actions'

export const TOO_MANY = `At most ${MOST_ROLLED} are rolled at once. For more, type the line in an encounter, which copies one extra.`

export function addQuickNpcs(npcs: Character[], casting: Casting): void {
  // Those made from an encounter are wanted there.
  const stay = useView.getState().screen === 'encounters'
  if (!addCharacters(`add ${nameOfAll(npcs)}`, npcs, { stay })) return
  const added = `Added ${npcs.map(displayName).join(', ')}.`
  notify(casting.match === 'none' ? `${added} ${standInNote(casting)}` : added)
}

export interface NpcOffer {
  name: string
  note: string
  run: () => void
}

/** The NPCs that a line typed into Find anything would make. */
export function npcOfferFor(typed: string): NpcOffer | null {
  const casting = castingsFor(campaign, typed).find(({ match }) => match !== 'partial')
  if (!casting) return null
  const { count, level, names, match } = casting
  const many = (count ?? 1) > 1
  // Other words are more likely a search that found nothing.
  if (match === 'none' && count === null && level === null && names.length === 0) return null
  return {
    name: `Make ${many ? `${count} NPCs` : 'an NPC'}: ${titleOf(casting)}${names.length > 0 ? ` named ${withAnd(names)}` : ''}`,
    note: match === 'none' ? 'An ordinary person with that skill' : 'Quick NPC',
    run() {
      if ((count ?? 1) > MOST_ROLLED) notify(TOO_MANY, 'warning')
      else addQuickNpcs(rollNamed(campaign, casting, { newId, newSeed }), casting)
    },
  }
}
