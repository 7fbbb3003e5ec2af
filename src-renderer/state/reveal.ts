import { revealChange } from '@shared/campaign/secrecy'
import { displayName } from '@shared/rules/sheet'
import { campaign } from './campaign'
import { commit } from './commit'
import { notify } from './notices'
import { newId } from './random'

export function revealCharacter(id: string): void {
  const character = campaign.get('character', id)
  if (!character) return
  const name = displayName(character)
  commit(`reveal ${name}`, revealChange(campaign, character, newId()))
  notify(`The players may now see ${name} by name.`)
}
