import type { Encounter } from '../campaign/encounter'
import { settingsOf } from '../campaign/lookups'
import { newNote, type Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { LIMITS } from '../limits'
import { escapeMarkdown, keyOf, linkTo } from '../notes/links'
import { numberedName } from '../numbered-name'
import { clockName, dayOf } from '../party/clock'
import { displayName } from '../rules/sheet'
import { groupName, type FightSummary, type Group } from './summary'
import type { Toll } from './tolls'

/** A link finds a note by its name, so a fight that is run twice in a day numbers its recaps. */
function freeName(campaign: CampaignReader, wanted: string): string {
  const taken = new Set(campaign.all('note').map(({ name }) => keyOf(name)))
  let name = wanted.slice(0, LIMITS.nameLength)
  for (let copy = 2; taken.has(keyOf(name)); copy++) name = numberedName(wanted, copy)
  return name
}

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
  const name = freeName(campaign, `Day ${dayOf(clock)}: ${displayName(encounter)}`)
  return newNote(id, { name, category: 'recap', body: body.slice(0, LIMITS.textLength) })
}
