import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { byName } from '../notes/pages'
import { templatesIn } from '../notes/templates'

// A night's scenes and the campaign's loose threads are list items in notes, and are ticked off there.

export interface Item {
  /** Where its line starts in the note's text. */
  start: number
  /** Where it ends, with the lines that are indented under it. */
  end: number
  /** Where its box is, or would go. */
  boxAt: number
  box: 'none' | 'open' | 'done'
  /** The rest of its first line. */
  text: string
  isOutermost: boolean
  isNumbered: boolean
  isUnderScenes: boolean
}

const ITEM =
  /^(?<lead>(?<indent>[ \t>]*)(?:[-*+]|(?<number>\d{1,9})[.)])[ \t]+)(?:\[(?<mark>[ xX])\](?:[ \t]+|$))?(?<text>.*)/
const HEADING = /^ {0,3}(#{1,6})[ \t]+(.*)/
const FENCE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})/
const SCENES_TITLE = /^[^\p{L}]*(?:(?:the|potential|possible)\s+)?scenes\b/iu

function readItems(body: string): Item[] {
  const items: Item[] = []
  let [fence, scenesLevel] = ['', 0]
  let outer: Item | null = null
  for (const { 0: line, index: start } of body.matchAll(/.*\S.*/g)) {
    const end = start + line.length
    if (outer && /^(?: {2}|\t)/.test(line)) outer.end = end
    else outer = null
    const mark = FENCE.exec(line)?.[1] ?? ''
    if (fence || mark) {
      fence = fence ? (mark.startsWith(fence) ? '' : fence) : mark
      continue
    }
    const [, hashes, title = ''] = HEADING.exec(line) ?? []
    if (hashes && (scenesLevel === 0 || hashes.length <= scenesLevel))
      scenesLevel = SCENES_TITLE.test(title) ? hashes.length : 0
    const { lead, indent = '', number, mark: tick, text = '' } = ITEM.exec(line)?.groups ?? {}
    if (!lead || !/[\p{L}\p{N}]/u.test(text)) continue
    const item: Item = {
      start,
      end,
      boxAt: start + lead.length,
      box: tick === undefined ? 'none' : tick === ' ' ? 'open' : 'done',
      text: text.trim(),
      isOutermost: outer === null && !indent.includes('>'),
      isNumbered: number !== undefined,
      isUnderScenes: scenesLevel > 0,
    }
    items.push(item)
    if (item.isOutermost) outer = item
  }
  return items
}

const read = new WeakMap<Note, Item[]>()

function itemsOf(note: Note): Item[] {
  const items = read.get(note) ?? readItems(note.body)
  read.set(note, items)
  return items
}

/** The list under a heading “Scenes”. A plan with no such list has its numbered items, or else its tasks. */
export function scenesOf(plan: Note): Item[] {
  const items = itemsOf(plan).filter(({ isOutermost }) => isOutermost)
  const lists = [
    items.filter(({ isUnderScenes }) => isUnderScenes),
    items.filter(({ isNumbered }) => isNumbered),
    items.filter(({ box }) => box !== 'none'),
  ]
  return lists.find(({ length }) => length > 0) ?? []
}

export function withTick(note: Note, { boxAt, box }: Item, isDone: boolean): Note {
  const rest = box === 'none' ? ` ${note.body.slice(boxAt)}` : note.body.slice(boxAt + 3)
  return { ...note, body: `${note.body.slice(0, boxAt)}[${isDone ? 'x' : ' '}]${rest}` }
}

export const unplayedIn = (plan: Note): Item[] => scenesOf(plan).filter(({ box }) => box !== 'done')

/** `next` with the unplayed scenes of `plan` before its own, and in the manner of its own list. */
export function withScenesCarried(next: Note, plan: Note): Note {
  const own = scenesOf(next)
  const [first] = own
  const lead = first ? next.body.slice(first.start, first.boxAt) : '- '
  const carried = unplayedIn(plan)
    .filter(({ text }) => !own.some((scene) => scene.text === text))
    .map(({ start, end, text }) => {
      const under = plan.body.slice(start, end).split(/\r?\n/).slice(1)
      const indent = Math.min(...under.filter((line) => line.trim()).map((line) => line.search(/\S/)))
      const lines = under.map((line) => ' '.repeat(lead.length) + line.slice(indent))
      return `${[`${lead}[ ] ${text}`, ...lines].join('\n')}\n`
    })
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

/** The open tasks of every note but the templates. A plan's scenes are not among them. */
export function looseThreads(campaign: CampaignReader): Thread[] {
  const templates = new Set(templatesIn(campaign))
  return campaign.all('note').flatMap((note) => (templates.has(note) ? [] : threadsIn(note)))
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
