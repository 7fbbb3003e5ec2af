import { revealChange } from '@shared/campaign/secrecy'
import { displayName } from '@shared/rules/sheet'
import { campaign } from './campaign'
import { commit } from './commit'
import { notify } from './notices'
import { newId } from './random'
import type { Relation } from '@shared/campaign/relation'
import { revealId, trueNameId } from '@shared/night/reveals'
import { openPanel } from './panels'

/** Puts a reveal's line of the journal on the display, where it has one. */
function showLine(id: string): void {
  if (campaign.get('journal', id)) openPanel('player', { handoutId: id })
}

export function revealRelation(relation: Relation, { show = false } = {}): void {
  commit('reveal a relation', { put: [{ ...relation, secret: false }] })
  notify('The players now know of this relation.')
  if (show) showLine(revealId(relation.id))
}

export function revealCharacter(id: string, { show = false } = {}): void {
  const character = campaign.get('character', id)
  if (!character) return
  const name = displayName(character)
  commit(`reveal ${name}`, revealChange(campaign, character, newId()))
  notify(`The players may now see ${name} by name.`)
  if (show) showLine(trueNameId(character))
}
