import type { Character } from '@shared/campaign/character'
import type { Change } from '@shared/campaign/records'
import type { Contest } from '@shared/campaign/tracks'
import { narrate } from '@shared/encounter/narrate'
import { nameOf } from '@shared/encounter/roster'
import { beginContestRoll } from '@shared/fights/contest-rolls'
import { beginPartyRoll } from '@shared/fights/party-rolls'
import { beginScene, sceneOf, waitingScene, type SceneChange, type SceneDeed } from '@shared/fights/scene'
import { choiceName, choiceOf } from '@shared/rules/score-tests'
import { AVERAGE_SCORE, displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { ignoreSecondClick } from '../state/double-click'
import { KAIJU_LABELS } from '../state/kaiju-labels'
import { notify } from '../state/notices'
import { closePanel } from '../state/panels'
import { newId, newSeed } from '../state/random'
import { tellNews } from '../state/tell-news'

/** `@` stands for whom it is done by or for. */
const UNDO_LABELS: Record<SceneDeed['type'], string> = {
  ...KAIJU_LABELS,
  'talk-down': 'talking @ down',
  'first-aid': 'first aid for @',
}

const beginsRoll = ({ put }: Change): boolean => put.some(({ kind }) => kind === 'latest-scene')

/** One gesture. A roll that it calls for waits in the campaign, and the drawer shows it. */
function commitScene(label: string, begun: SceneChange): boolean {
  if (begun.refusal) {
    notify(begun.refusal.reason, 'warning')
    return false
  }
  const waited = waitingScene(campaign)
  ignoreSecondClick()
  if (!commit(label, begun.change)) return false
  if (beginsRoll(begun.change)) {
    // They would lie over the drawer.
    for (const name of ['dice', 'player'] as const) closePanel(name)
    tellNews(waited ? ['This takes the place of the roll that was waiting.', ...begun.news] : begun.news)
  }
  return true
}

/** Does something by or for someone outside a fight. */
export function doInScene(subject: Character, deed: SceneDeed): boolean {
  const begun = beginScene(campaign, subject, deed, newSeed(), newId)
  const { fight } = sceneOf(campaign, subject, 'helper' in deed ? deed.helper : subject)
  const label = UNDO_LABELS[deed.type].replace('@', () => displayName(subject))
  if (!commitScene(label, begun) || begun.refusal) return false
  if (!beginsRoll(begun.change))
    tellNews([...narrate(begun.events, (id) => nameOf(fight, id)).map(({ text }) => text), ...begun.news])
  return true
}

export function callPartyRoll(path: string[], difficulty = AVERAGE_SCORE): void {
  const score = choiceOf(path)
  commitScene(
    `calling for ${choiceName(score)}`,
    beginPartyRoll(campaign, score, difficulty, newSeed(), newId),
  )
}

export function callContestRoll(contest: Contest): void {
  commitScene(
    `calling for a roll in ${displayName(contest)}`,
    beginContestRoll(campaign, contest, newSeed(), newId),
  )
}
