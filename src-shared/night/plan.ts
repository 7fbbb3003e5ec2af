import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { byName } from '../notes/pages'
import { templatesIn } from '../notes/templates'
import { nightsOf } from './journal'
import { itemsOf, PLAYED, type Item } from './items'

// A night's scenes and the campaign's loose threads are items of notes, and are ticked off there.

const SCENE_TITLE = /^[^\p{L}\p{N}]*(?:scene\b|\d{1,2}[.)]\s)/iu
const GROUP_TITLE = /^[^\p{L}]*(?:act|part|chapter)\b/iu

/** Those of the commonest level, and of two such the higher. */
function peers(headings: Item[]): Item[] {
  const levels = [2, 3, 4, 5, 6, 1].map((level) => headings.filter((each) => each.level === level))
  return levels.reduce((most, each) => (each.length > most.length ? each : most))
}

/**
 * What stands under a heading “Scenes”: its list, or its headings. A plan with no such heading has those of its headings
 * that begin with “Scene” or a number, else its numbered items, or else its tasks.
 */
export function scenesOf(plan: Note): Item[] {
  const all = itemsOf(plan).filter(({ isOutermost }) => isOutermost)
  const items = all.filter(({ level }) => level === 0)
  const under = all.filter(
    ({ isUnderScenes, level, text }) => isUnderScenes && !(level && GROUP_TITLE.test(text)),
  )
  const titled = all.filter(({ level, text }) => level > 0 && SCENE_TITLE.test(text))
  const lists = [
    // Whatever comes first there sets the manner.
    under.filter(({ level }) => level === under[0]?.level),
    peers(titled.filter(({ level, text }) => level > 1 || !/^\d/.test(text))),
    items.filter(({ isNumbered }) => isNumbered),
    items.filter(({ box }) => box !== 'none'),
  ]
  return lists.find(({ length }) => length > 0) ?? []
}

export function withTick(note: Note, { boxAt, box, level }: Item, isDone: boolean): Note {
  const [before, after] = [note.body.slice(0, boxAt), note.body.slice(boxAt)]
  if (level > 0) return { ...note, body: before + after.replace(/^.*/, isDone ? ` ${PLAYED}` : '') }
  const rest = box === 'none' ? ` ${after}` : after.slice(3)
  return { ...note, body: `${before}[${isDone ? 'x' : ' '}]${rest}` }
}

export const unplayedIn = (plan: Note): Item[] => scenesOf(plan).filter(({ box }) => box !== 'done')

/** The lines under a scene's first, without the indent that they share. */
function linesUnder(plan: Note, { start, end }: Item): string[] {
  const under = plan.body.slice(start, end).split(/\r?\n/).slice(1)
  const indent = Math.min(...under.filter((line) => line.trim()).map((line) => line.search(/\S/)))
  return under.map((line) => line.slice(indent))
}

function asListItem(plan: Note, scene: Item, lead: string): string {
  const lines = linesUnder(plan, scene).map((line) => line && ' '.repeat(lead.length) + line)
  return `${[`${lead}[ ] ${scene.text}`, ...lines].join('\n')}\n`
}

/** Away from the heading “Scenes”, only its title makes a heading a scene. */
function asHeading(plan: Note, scene: Item, level: number, isUnderScenes: boolean): string {
  const title = isUnderScenes || SCENE_TITLE.test(scene.text) ? scene.text : `Scene: ${scene.text}`
  const lines = linesUnder(plan, scene).map((line) =>
    line.replace(/^#{1,6}(?=\s)/, ({ length }) => '#'.repeat(Math.min(6, length - scene.level + level))),
  )
  return `${[`${'#'.repeat(level)} ${title}`, ...lines].join('\n')}\n\n`
}

/** `next` with the unplayed scenes of `plan` before its own, and in the manner of its own. */
export function withScenesCarried(next: Note, plan: Note): Note {
  const own = scenesOf(next)
  const [first] = own
  const write = (scene: Item): string => {
    if (!first) return scene.level > 0 ? asHeading(plan, scene, 3, true) : asListItem(plan, scene, '- ')
    return first.level > 0
      ? asHeading(plan, scene, first.level, first.isUnderScenes)
      : asListItem(plan, scene, next.body.slice(first.start, first.boxAt))
  }
  const carried = unplayedIn(plan)
    .filter(({ text }) => !own.some((scene) => scene.text === text))
    .map(write)
    .join('')
  if (!carried) return next
  const body = first
    ? next.body.slice(0, first.start) + carried + next.body.slice(first.start)
    : `${next.body.trimEnd()}\n\n## Scenes\n\n${carried}`.trimStart()
  return { ...next, body }
}

export interface Thread {
  note: Note
  item: Item
}

const threads = new WeakMap<Note, Thread[]>()

function threadsIn(note: Note): Thread[] {
  const known = threads.get(note)
  if (known) return known
  const open = note.body.includes('[ ]') ? itemsOf(note).filter(({ box }) => box === 'open') : []
  const scenes = new Set(open.length > 0 && note.category === 'game-night' ? scenesOf(note) : [])
  const found = open.filter((item) => !scenes.has(item)).map((item) => ({ note, item }))
  threads.set(note, found)
  return found
}

/** What a task under one of these scenes has in common with its copy in another plan. */
function carriedKey(scenes: Item[], task: Item): string | undefined {
  const scene = scenes.find(({ start, end }) => start < task.start && task.start < end)
  return scene && `${scene.text.replace(/^Scene: /, '')}\n${task.text}`
}

/** A scene that is carried on stays in the old plan too, but its tasks now belong to the later one. */
function withoutCarried(campaign: CampaignReader, all: Thread[]): Thread[] {
  const keys = all.map(
    ({ note, item }) => note.category === 'game-night' && carriedKey(unplayedIn(note), item),
  )
  if (!keys.some(Boolean)) return all
  const places = new Map(nightsOf(campaign).map(({ planId }, place) => [planId, place]))
  const placeOf = ({ id }: Note): number => places.get(id) ?? Infinity
  const latest = new Map<string, number>()
  const { fresh, used } = plansIn(campaign)
  for (const plan of [...used, ...fresh]) {
    const scenes = scenesOf(plan)
    for (const key of itemsOf(plan).map((item) => carriedKey(scenes, item)))
      if (key) latest.set(key, Math.max(placeOf(plan), latest.get(key) ?? 0))
  }
  return all.filter(({ note }, index) => placeOf(note) >= (latest.get(keys[index] || '') ?? 0))
}

/** The open tasks of every note but the templates. A plan's scenes are not among them. */
export function looseThreads(campaign: CampaignReader): Thread[] {
  const templates = new Set(templatesIn(campaign))
  const all = campaign.all('note').flatMap((note) => (templates.has(note) ? [] : threadsIn(note)))
  return withoutCarried(campaign, all)
}

/** The game-night notes, by name: those from which no night has been started, and the rest. */
export function plansIn(campaign: CampaignReader): { fresh: Note[]; used: Note[] } {
  const usedIds = new Set(campaign.all('night').map(({ planId }) => planId))
  const templates = new Set(templatesIn(campaign))
  const plans = campaign
    .all('note')
    .filter((note) => note.category === 'game-night' && !templates.has(note))
    .sort(byName)
  return {
    fresh: plans.filter(({ id }) => !usedIds.has(id)),
    used: plans.filter(({ id }) => usedIds.has(id)),
  }
}
