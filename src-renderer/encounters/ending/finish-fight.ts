import type { Encounter } from '@shared/campaign/encounter'
import { endFight } from '@shared/fights/end-fight'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../../state/campaign'
import { commit } from '../../state/commit'
import { withLog } from '../../state/old-log'
import { newId } from '../../state/random'
import { tellNews } from '../../state/tell-news'

export function finishFight(chosen: Encounter, restoring: ReadonlySet<string>): void {
  withLog(chosen, (encounter, _log, view) => {
    const ending = endFight(campaign, encounter, restoring, newId)
    if (!ending || !commit(`end ${displayName(encounter)}`, ending.change, { view })) return
    tellNews(['The fight is over, and its recap is in Notes.', ...ending.news])
  })
}
