import type { Encounter } from '@shared/campaign/encounter'
import { endFight } from '@shared/party/end-fight'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { withLog } from '../state/old-log'
import { newId } from '../state/random'
import { settleWaitingRoll } from '../state/waiting-roll'
import { tellNews } from './tell-news'

export function finishFight(chosen: Encounter, leftOut: ReadonlySet<string>): void {
  settleWaitingRoll()
  withLog(chosen, (encounter, _log, view) => {
    const ending = endFight(campaign, encounter, leftOut, newId)
    if (!ending) return
    commit(`end ${displayName(encounter)}`, ending.change, { view })
    tellNews(['The fight is over, and its recap is in Notes.', ...ending.news])
  })
}
