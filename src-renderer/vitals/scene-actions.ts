import type { Character } from '@shared/campaign/character'
import { narrate } from '@shared/encounter/narrate'
import { nameOf } from '@shared/encounter/roster'
import { beginScene, sceneOf, waitingScene, type SceneDeed } from '@shared/fights/scene'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { ignoreSecondClick } from '../state/double-click'
import { notify } from '../state/notices'
import { closePanel } from '../state/panels'
import { newId, newSeed } from '../state/random'
import { tellNews } from '../state/tell-news'

/** `@` stands for whom it is done by or for. */
const UNDO_LABELS: Record<SceneDeed['type'], string> = {
  backlash: '@’s backlash',
  resist: '@’s roll to resist',
  erupt: '@’s eruption',
  steer: '@’s steer roll',
  'come-down': '@’s roll to end the eruption',
  calm: '@’s Celestial',
  power: '@’s power',
  'talk-down': 'talking @ down',
  'first-aid': 'first aid for @',
}

/** Does something outside a fight, as one gesture. A roll that it calls for waits in the campaign, and the drawer shows it. */
export function doInScene(subject: Character, deed: SceneDeed): boolean {
  const waited = waitingScene(campaign)
  const begun = beginScene(campaign, subject, deed, newSeed(), newId)
  if (begun.refusal) {
    notify(begun.refusal.reason, 'warning')
    return false
  }

  ignoreSecondClick()
  const { change, events, news } = begun
  const { fight } = sceneOf(campaign, subject, 'helper' in deed ? deed.helper : subject)
  if (
    !commit(
      UNDO_LABELS[deed.type].replace('@', () => displayName(subject)),
      change,
    )
  )
    return false

  if (change.put.some(({ kind }) => kind === 'latest-scene')) {
    // They would lie over the drawer.
    for (const name of ['dice', 'rules', 'player'] as const) closePanel(name)
    tellNews(waited ? ['This takes the place of the roll that was waiting.', ...news] : news)
  } else tellNews([...narrate(events, (id) => nameOf(fight, id)).map(({ text }) => text), ...news])
  return true
}
