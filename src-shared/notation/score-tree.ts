import { LIMITS } from '../limits'
import type { Skill, Specialty } from '../rules/sheet'
import { checkList } from './import-limits'
import { cite, Misread, type Warn } from './misread'
import type { ScoreEntry } from './score-entries'
import { wholeNumber, type Token } from './tokens'

/** A score being read. Offsets are worked out last, since a specialty may be typed before its parent. */
export interface ScoreNode {
  name: string
  number: Token | null
  children: ScoreNode[]
  /** The latest child of each name. */
  byName: Map<string, ScoreNode>
  /** Points at the line or cell that gave it. */
  warn: Warn
}

export function newNode(name: string, warn: Warn): ScoreNode {
  return { name, number: null, children: [], byName: new Map(), warn }
}

export const childNamed = (parent: ScoreNode, name: string): ScoreNode | undefined =>
  parent.byName.get(name.toLowerCase())

function addChild(parent: ScoreNode, name: string, warn: Warn): ScoreNode {
  const child = newNode(name, warn)
  checkList(parent.children.push(child), 'scores')
  parent.byName.set(name.toLowerCase(), child)
  return child
}

/** Puts an entry at `path` below `parent`, and returns its node. */
export function graft(parent: ScoreNode, path: string[], entry: ScoreEntry, warn: Warn): ScoreNode {
  let node = parent
  for (const [depth, name] of path.entries()) {
    const known = childNamed(node, name)
    const repeated = depth === path.length - 1 && known?.number && entry.number
    if (repeated) warn(`${cite(name)} is listed twice. Both are kept.`)
    node = known && !repeated ? known : addChild(node, name, warn)
  }
  if (entry.number) {
    wholeNumber(entry.number)
    node.number = entry.number
  }
  if (entry.remark)
    warn(
      `${cite(entry.remark)} after ${cite(entry.name)} is not a specialty.`,
      `${entry.name}: ${entry.remark}`,
    )
  for (const specialty of entry.specialties) graftSpecialty(node, specialty, warn)
  return node
}

/** `Great 7 Axes 16` may be two scores, or one with a number in its name. */
export const runOnDoubt = ({ name }: ScoreEntry): string =>
  `No comma stands before ${cite(name)}. It is read as a score of its own.`

export function graftSpecialty(parent: ScoreNode, entry: ScoreEntry, warn: Warn): ScoreNode {
  if (entry.runsOn) warn(runOnDoubt(entry))
  return graft(parent, pathOf(entry), entry, warn)
}

export const pathOf = (entry: ScoreEntry): string[] => [entry.name, ...entry.narrowed]

/** In `Swords - 16` and `Swords-16` the dash may be punctuation; in `Swords -2` it is a minus. */
const hasLooseDash = ({ key, text, glued }: Token): boolean => key === '-' && (glued || /\s|—/.test(text))
const LARGEST_LOOSE_OFFSET = 6

export function isOffset(number: Token | null): boolean {
  if (!number || number.key === '') return false
  return !hasLooseDash(number) || -wholeNumber(number) <= LARGEST_LOOSE_OFFSET
}

/** A number as the score of a trait or a skill. */
export function scoreIn(number: Token): number {
  return hasLooseDash(number) ? Math.abs(wholeNumber(number)) : wholeNumber(number)
}

export function withinLimit(value: number, name: string): number {
  if (Math.abs(value) <= LIMITS.score) return value
  throw new Misread(`${cite(name)} is over the limit of ${LIMITS.score}.`)
}

function offsetOf({ name, number, warn }: ScoreNode, parentScore: number): number {
  if (!number) return 0
  const offset = isOffset(number) ? wholeNumber(number) : scoreIn(number) - parentScore
  if (hasLooseDash(number) && scoreIn(number) > 3 && scoreIn(number) < 10) {
    warn(
      `The dash after ${cite(name)} may or may not be a minus. The score is read as ${parentScore + offset}.`,
    )
  }
  return withinLimit(offset, name)
}

export function specialtiesOf(parent: ScoreNode, parentScore: number): Specialty[] {
  return parent.children.map((node) => {
    const offset = offsetOf(node, parentScore)
    return { name: node.name, offset, specialties: specialtiesOf(node, parentScore + offset) }
  })
}

/** Adds a list of skills. An offset in it narrows the skill before. Returns the last skill. */
export function graftSkills(skills: ScoreNode, entries: ScoreEntry[], warn: Warn): ScoreNode | undefined {
  let before: ScoreNode | undefined
  for (const entry of entries) {
    const { name, number, narrowed, runsOn } = entry
    if (runsOn) warn(runOnDoubt(entry))
    if (narrowed.length > 0 || !number || !isOffset(number) || hasLooseDash(number)) {
      graft(skills, pathOf(entry), entry, warn)
      before = childNamed(skills, name)
    } else if (before) {
      warn(`${cite(name)} has a sign, so it is read as a specialty of ${cite(before.name)}.`)
      graft(before, [name], entry, warn)
    } else throw new Misread(`${cite(name)} needs a score, such as 13, not an offset.`)
  }
  return before
}

export function skillsOf(skills: ScoreNode): Skill[] {
  return skills.children.map((node) => {
    if (!node.number) node.warn(`The skill ${cite(node.name)} has no score of its own, and starts at 0.`)
    const score = node.number ? withinLimit(scoreIn(node.number), node.name) : 0
    return { name: node.name, score, specialties: specialtiesOf(node, score) }
  })
}
