import type { Encounter } from '../campaign/encounter'
import { settingsOf } from '../campaign/lookups'
import { newNote, type Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { LIMITS } from '../limits'
import { escapeMarkdown, linkTo } from '../notes/links'
import { freeNoteName } from '../notes/free-name'
import { clockName, dayOf } from '../party/clock'
import { displayName } from '../rules/sheet'
import { groupName, type FightSummary, type Group } from './summary'
import type { Toll } from './tolls'

/** The note that a finished fight leaves, linked to the encounter and to everyone in it. */
export function recapOf(
  campaign: CampaignReader,
  encounter: Encounter,
  summary: FightSummary,
  cast: Toll[],
  id: string,
  erupted: ReadonlySet<string> = new Set(),
): Note {
  const { clock } = settingsOf(campaign)
  const mention = (group: Group): string => {
    const character = campaign.get('character', group.characterId)
    const sameName = character && displayName(character) === group.name
    return groupName(group, sameName ? linkTo(character) : escapeMarkdown(group.name))
  }
  const section = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`## ${escapeMarkdown(title)}`, items.map((item) => `- ${item}`).join('\n')] : []
  const aftermath = cast.flatMap(({ character, fighter, changes }) => {
    const lines = [
      ...(fighter && erupted.has(fighter.id) ? ['Erupted in the fight'] : []),
      ...changes.map(({ text }) => text),
    ]
    return lines.length > 0 ? `${linkTo(character)}. ${escapeMarkdown(lines.join('. '))}.` : []
  })
  const body = [
    `${linkTo(encounter)}, ${clockName(clock)}. ${escapeMarkdown(summary.outcome)}`,
    ...summary.sides.flatMap(({ side, fates }) =>
      section(
        displayName(side),
        fates.map(({ fate, groups }) => `**${fate}:** ${groups.map(mention).join(', ')}`),
      ),
    ),
    ...section('Wreckage', summary.wreckage.map(escapeMarkdown)),
    ...section('Casualties', summary.casualties.map(escapeMarkdown)),
    ...section('Aftermath', aftermath),
  ].join('\n\n')
  const name = freeNoteName(campaign, `Day ${dayOf(clock)}: ${displayName(encounter)}`)
  return newNote(id, { name, category: 'recap', body: body.slice(0, LIMITS.textLength) })
}
