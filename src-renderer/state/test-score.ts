import { settingsOf } from '@shared/campaign/lookups'
import { scoreModifiers } from '@shared/rules/kaiju'
import { formOf } from '@shared/rules/profile'
import type { NamedScore } from '@shared/rules/scores'
import { displayName } from '@shared/rules/sheet'
import { campaign } from './campaign'
import { openPanel } from './panels'

/** Hands a score to the dice tray, as it stands in the form that it was clicked in. */
export function testScore({ id, erupted }: { id: string; erupted: boolean }, score: NamedScore): void {
  const character = campaign.get('character', id)
  if (!character) return
  const sheet = { ...character, ...formOf(character, erupted), erupted: null }
  const acting = scoreModifiers({ sheet, vitals: character.vitals }, score, settingsOf(campaign).rules)
  const title = `${displayName(character)}: ${displayName(score)}`
  openPanel('dice', { request: { title, characterId: id, acting } })
}
