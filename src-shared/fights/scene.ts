import type { Character } from '../campaign/character'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader, Change } from '../campaign/records'
import type { Scene } from '../campaign/scene'
import type { Command } from '../encounter/commands'
import { copyFight } from '../encounter/copy-fight'
import { apply } from '../encounter/engine'
import type { FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { newFight } from '../encounter/new-fight'
import { impossible, refuse, type Refusal } from '../encounter/refusal'
import { LIMITS } from '../limits'
import { elapse } from '../party/clock'
import { historyEntry } from '../party/history'
import { readFight } from './current-fight'
import { saveFight } from './save-fight'
import { finishScene } from './scene-end'
import { historyOfEvents } from './scene-history'
import { recruitOf } from './start-fight'

/** What can be done for or by someone outside a fight. */
export type SceneDeed =
  | { type: 'backlash' | 'resist' | 'erupt' | 'steer' | 'come-down' | 'calm' }
  | { type: 'power'; index: number }
  | { type: 'talk-down'; helper: Character }
  | { type: 'first-aid'; helper: Character; noTime: boolean }

export type SceneChange =
  | {
      change: Change
      events: FightEvent[]
      /** What followed from it, such as what its time did to everyone else. */ news: string[]
      refusal?: never
    }
  | { refusal: Refusal; change?: never }

/** A scene as a command finds it. */
interface Stage {
  fight: Fight
  occasion: Scene['occasion']
}

const SIDE = { id: 'scene', name: '' }

/** The scene's fight while a step of it waits for the GM. */
export function waitingScene(campaign: CampaignReader): Fight | null {
  const scene = campaign.get('latest-scene', 'latest-scene')
  const fight = scene && readFight(campaign, scene.fight)
  return fight && fight.steps.length > 0 ? fight : null
}

export function emptyScene(campaign: CampaignReader, seed: number): Fight {
  const { rules } = settingsOf(campaign)
  return newFight({ order: 'standard', rules, asks: 'everyone', sides: [SIDE], seed })
}

/** A character's fighter in a scene, which they join if they have not. */
export function joinScene(fight: Fight, character: Character): Fighter {
  const find = (): Fighter | undefined =>
    fight.fighters.find(({ characterId }) => characterId === character.id)
  if (!find()) apply(fight, { type: 'add', recruits: [recruitOf(character, SIDE.id)] })
  return find() ?? refuse(`A roll is for at most ${LIMITS.fighters} characters.`)
}

/** The subject and any helper, as fighters, before anything is done: for odds, and to begin with. */
export function sceneOf(
  campaign: CampaignReader,
  subject: Character,
  helper = subject,
  seed = 0,
): { fight: Fight; subject: Fighter; helper: Fighter } {
  const fight = emptyScene(campaign, seed)
  return { fight, subject: joinScene(fight, subject), helper: joinScene(fight, helper) }
}

function commandFor(deed: SceneDeed, subjectId: string, helperId: string): Command {
  if (deed.type === 'talk-down') return { type: 'come-down', fighterId: helperId, kaijuId: subjectId }
  // The GM has been warned of whom the time would kill.
  if (deed.type === 'first-aid')
    return { type: 'first-aid', fighterId: helperId, patientId: subjectId, noTime: deed.noTime, force: true }
  return { ...deed, fighterId: subjectId }
}

function play(
  campaign: CampaignReader,
  earlier: Scene | undefined,
  { fight: before, occasion }: Stage,
  command: Command,
  newId: () => string,
): SceneChange {
  const fight = copyFight(before)
  const { events, refusal } = apply(fight, command)
  if (refusal) return { refusal }
  const waits = fight.steps.length > 0
  if (!waits) apply(fight, { type: 'end' })

  // An extra who only helps is one of many, and their sheet is left alone.
  const saved = saveFight(
    campaign,
    earlier?.fight ?? null,
    fight,
    (fighter) => fighter === fight.fighters[0] || fighter.sheet.role !== 'extra',
  )
  const cast = new Set(saved.fight.named.map(({ characterId }) => characterId))
  const seconds = fight.seconds - before.seconds
  const elapsed = seconds > 0 ? elapse(campaign, seconds, newId, cast) : null
  const clock = settingsOf(campaign).clock + seconds
  const history = historyOfEvents(events, fight).map(({ characterId, line }) =>
    historyEntry(newId(), characterId, clock, line),
  )
  const scene: Scene = {
    kind: 'latest-scene',
    id: 'latest-scene',
    fight: saved.fight,
    events: [...(earlier?.events ?? []), ...events],
    occasion,
  }
  const finish = waits ? null : finishScene(campaign, scene)
  const put = [
    // Spending a point calls for no roll, and leaves alone one that is waiting.
    ...(earlier || waits ? [scene] : []),
    ...saved.characters,
    ...(elapsed ? [elapsed.settings, ...elapsed.characters, ...elapsed.history] : []),
    ...history,
    ...(finish?.put ?? []),
  ]
  return { change: { put, remove: [] }, events, news: [...(elapsed?.news ?? []), ...(finish?.news ?? [])] }
}

/** Takes the place of a roll that has not been made. Dice that have been seen must stand, so those come first. */
export function startScene(
  campaign: CampaignReader,
  stage: Stage,
  command: Command,
  newId: () => string,
): SceneChange {
  if (waitingScene(campaign)?.steps.some((step) => step.type === 'test' && step.dice))
    return { refusal: impossible('A roll is waiting on Karma. Finish it first.') }
  return play(campaign, undefined, stage, command, newId)
}

export function continueScene(
  campaign: CampaignReader,
  stage: Stage,
  command: Command,
  newId: () => string,
): SceneChange {
  return play(campaign, campaign.get('latest-scene', 'latest-scene'), stage, command, newId)
}

export function beginScene(
  campaign: CampaignReader,
  subject: Character,
  deed: SceneDeed,
  seed: number,
  newId: () => string,
): SceneChange {
  const cast = sceneOf(campaign, subject, 'helper' in deed ? deed.helper : subject, seed)
  const command = commandFor(deed, cast.subject.id, cast.helper.id)
  return startScene(campaign, { fight: cast.fight, occasion: null }, command, newId)
}

/** Answers the step that waits, with any command that would answer it in a fight. `end` drops it. */
export function answerScene(campaign: CampaignReader, command: Command, newId: () => string): SceneChange {
  const fight = waitingScene(campaign)
  const occasion = campaign.get('latest-scene', 'latest-scene')?.occasion ?? null
  return fight
    ? continueScene(campaign, { fight, occasion }, command, newId)
    : { refusal: impossible('No roll is waiting.') }
}
