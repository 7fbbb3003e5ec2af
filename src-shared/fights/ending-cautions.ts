import type { CampaignReader } from '../campaign/records'
import type { Fight } from '../encounter/fight'
import { nameOf } from '../encounter/roster'
import { withAnd } from '../numbers'
import { eventsCaution, eventsWithin, killedByClock } from '../party/clock'
import { displayName } from '../rules/sheet'

const OF_HARM_OR_AID = ['stun', 'wound', 'wreck', 'blast', 'first-aid']

function unrolled(fight: Fight): string[] {
  const ids = fight.steps.flatMap((step) =>
    step.type === 'blow' || (step.type === 'test' && OF_HARM_OR_AID.includes(step.purpose.type))
      ? step.on
      : [],
  )
  const names = [...new Set(ids)].map((id) => nameOf(fight, id))
  return names.length > 0
    ? [`A roll for what happens to ${withAnd(names)} is still waiting, and will be dropped.`]
    : []
}

function promotedExtras(campaign: CampaignReader, { fighters }: Fight): string[] {
  const extras = new Set(
    fighters.filter(({ sheet }) => sheet.role === 'extra').map(({ characterId }) => characterId),
  )
  return [...extras]
    .flatMap((id) => campaign.get('character', id) ?? [])
    .filter(({ role }) => role !== 'extra')
    .map(
      (character) =>
        `${displayName(character)} is still an extra in this fight, and carries nothing out of it unless you take the library’s update.`,
    )
}

/** What the GM might not expect of ending this fight now. */
export function endingCautions(campaign: CampaignReader, fight: Fight): string[] {
  return [
    ...unrolled(fight),
    ...promotedExtras(campaign, fight),
    ...killedByClock(campaign, fight.seconds).map(
      ({ character }) =>
        `${displayName(character)}, who was not in this fight, bleeds to death in the time that it took.`,
    ),
    eventsCaution(eventsWithin(campaign, fight.seconds)),
  ].filter(Boolean)
}
