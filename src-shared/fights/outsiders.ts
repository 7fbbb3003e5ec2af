import type { CampaignReader } from '../campaign/records'
import type { Command } from '../encounter/commands'
import type { Fight } from '../encounter/fight'
import { findFighter } from '../encounter/roster'
import { firstAidSeconds } from '../encounter/tasks'
import { withAnd } from '../numbers'
import { eventsCaution, eventsWithin, killedByClock } from '../party/clock'
import { displayName } from '../rules/sheet'

function secondsTaken(fight: Fight, command: Command): number {
  if (command.type === 'pass-time') return command.seconds
  if (command.type !== 'first-aid') return 0
  const [healer, patient] = [findFighter(fight, command.fighterId), findFighter(fight, command.patientId)]
  return healer && patient ? firstAidSeconds(fight, healer, patient) : 0
}

/** A fight's time passes for those outside it when it ends. The engine knows nothing of them, so this objects for it. */
export function outsidersObjection(campaign: CampaignReader, fight: Fight, command: Command): string | null {
  const seconds = secondsTaken(fight, command)
  if (seconds === 0 || command.force) return null
  const lost = new Set(killedByClock(campaign, fight.seconds).map(({ character }) => character.id))
  const names = killedByClock(campaign, fight.seconds + seconds).flatMap(({ character }) =>
    lost.has(character.id) ? [] : displayName(character),
  )
  if (names.length > 0) return `Outside this fight, ${withAnd(names)} would bleed to death in that time.`
  const reached = eventsWithin(campaign, fight.seconds).length
  return eventsCaution(eventsWithin(campaign, fight.seconds + seconds).slice(reached)) || null
}
