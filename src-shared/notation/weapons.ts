import { LIMITS } from '../limits'
import type { Stock } from '../rules/armoury'
import { MUNDANE_LIMIT, sameName } from '../rules/scores'
import { newWeapon, TRAITS, type Rating, type Weapon } from '../rules/sheet'
import { checkList } from './import-limits'
import { cite, Misread, type Warn } from './misread'
import { quote, traitNamed, writeName } from './names'
import { isStrength, ratingAt, writeRating } from './ratings'
import { isMark, isWord, nameOf, splitAt, textOf, tokenise, trimMarks, type Token } from './tokens'
import { flagAt, writeFlags } from './weapon-flags'

export interface TypedWeapon {
  weapon: Weapon
  /** False for a bare name that the armoury does not have. */
  rated: boolean
  /** How `using` was typed. A bare one may be respelled to match the sheet. */
  using: 'bare' | 'quoted' | null
}

const MOST_NAME_TOKENS = LIMITS.nameLength
const LEAST_LIKELY_RATING = 7
const isLabel = (token: Token | undefined): boolean => isWord(token, 'stun', 'wound')

function startsRating(tokens: Token[], at: number): boolean {
  const [token, next, after] = [tokens[at], tokens[at + 1], tokens[at + 2]]
  if (isLabel(token)) return ratingAt(tokens, isMark(next, ':=') ? at + 2 : at + 1) !== null
  if (isStrength(token))
    return next?.kind !== 'word' || isWord(next, 'using') || flagAt(tokens, at + 1) !== null
  if (token?.kind !== 'number' || isWord(tokens[at - 1], 'shots') || flagAt(tokens, at)) return false
  if (token.glued && tokens[at - 1]?.kind === 'word' && token.key !== '+') return isMark(next, '/')
  // The 45 of `Colt 45 14/15` and the 9 of `Glock 9mm` belong to the name.
  const ratingFollows = isStrength(next) || (next?.kind === 'number' && isMark(after, '/'))
  return !ratingFollows && !(next?.kind === 'word' && next.glued)
}

/** Ratings and flags, in any order. */
function readDetails(tokens: Token[], warn: Warn): Partial<Weapon> {
  const details: Partial<Weapon> = {}
  const ratings: Rating[] = []
  const labels: { key: string; rating: number }[] = []
  const remark: Token[] = []
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at] as Token
    const flag = flagAt(tokens, at)
    const rated = flag ? null : ratingAt(tokens, at)
    if (flag) Object.assign(details, flag.sets)
    else if (rated) {
      if (ratings.length > 0 && labels.length === 0 && !isMark(tokens[at - 1], '/')) {
        throw new Misread('Put a slash between Stun and Wound, and quotes round a name with a number in it.')
      }
      if (token.kind === 'number' && token.key && ratings[0]?.base !== 'strength') {
        warn(`${cite(token.text)} is read as ${writeRating(rated.rating)}.`)
      }
      ratings.push(rated.rating)
    } else if (isLabel(token)) {
      // A label belongs to the rating after it, as in `14, wound 10`, or else to the one before.
      labels.push({ key: token.key, rating: ratings.length - (startsRating(tokens, at) ? 0 : 1) })
    } else if (token.kind !== 'mark') remark.push({ ...token, glued: false })
    at = (flag ?? rated)?.end ?? at + 1
  }
  if (remark.length > 0) {
    const unknown = `${cite(textOf(remark))} is neither a rating nor a flag.`
    // `STR+2d6` and `not ranged` mean something else than their known parts.
    const joined = tokens.some(
      (token, at) => token.kind === 'word' && token.glued && tokens[at - 1]?.kind === 'number',
    )
    if (joined || remark.some((token) => isWord(token, 'not', 'no', 'non', '+'))) throw new Misread(unknown)
    warn(unknown, textOf(remark))
  }
  if (ratings.length > 2) throw new Misread('A weapon has two ratings at most: Stun and Wound.')
  const [label, other] = labels
  if (label && label.key === other?.key)
    throw new Misread(`${cite(label.key)} is given twice for one weapon.`)
  const labelsSecond = !other && label?.rating === 1
  const [stun, wound = stun] = label?.key === (labelsSecond ? 'stun' : 'wound') ? ratings.reverse() : ratings
  return stun && wound ? { ...details, stun, wound } : details
}

/** `Swords`, `PRO` or `Prowess(Swords)`, then perhaps more flags. */
function readUsing(tokens: Token[], warn: Warn): Partial<Weapon> {
  const [path = [], ...rest] = splitAt(trimMarks(tokens, ':=.)'), ',')
  let end = path.length
  while (end > 1 && flagAt(path, end - 1)) end--
  const words = trimMarks(path.slice(0, end), ')')
  const score = words.slice(words.findLastIndex((token) => isMark(token, '(')) + 1)
  if (score.length === 0 || score.some(({ kind }) => kind === 'number')) {
    throw new Misread('After “using” comes the name of a score, without its number.')
  }
  const name = nameOf(score)
  const using = score[0]?.kind === 'quoted' ? name : (traitNamed(name) ?? name)
  return { ...readDetails([...path.slice(end), ...rest.flat()], warn), using }
}

function fromArmoury(tokens: Token[], armoury: Stock): { weapon: Weapon; end: number } | null {
  for (let end = tokens.length; end > 0; end--) {
    const whole = end === tokens.length
    if (!whole && (end > 12 || !flagAt(tokens, isMark(tokens[end], '(,:') ? end + 1 : end))) continue
    const name = nameOf(trimMarks(tokens.slice(0, end), ',.')).replace(/^an? /i, '')
    const weapon = armoury.weapons.find((known) => sameName(known.name, name))
    if (weapon) return { weapon, end }
  }
  return null
}

/** A lone number may be something else: `Colt 45`, `Knife (2)`, or `Sword 5` for STR+5. */
function doubtLoneRating({ name, stun: { base, value }, epic }: Weapon, warn: Warn): void {
  if (base !== 'fixed') return
  if (value > MUNDANE_LIMIT && !epic) {
    warn(
      `${cite(name)} is rated ${value}, which is epic. If that is part of its name, put the name in quotes.`,
    )
  } else if (value >= 0 && value < LEAST_LIKELY_RATING) {
    warn(
      `${cite(name)} is rated ${value}, which hurts almost nobody. To add to Strength, write STR+${value}.`,
    )
  }
}

/** `STR+3/5` is more likely to mean `STR+3/STR+5` than what it says. */
function doubtWound({ name, stun, wound: { base, value } }: Weapon, warn: Warn): void {
  if (stun.base === 'strength' && base === 'fixed' && value > 0 && value < LEAST_LIKELY_RATING)
    warn(`${cite(name)} has a fixed Wound of ${value}. To add to Strength, write STR+${value}.`)
}

/** Ratings of its own take nothing from the armoury, so `Rifle 17/19` is swung like a club. */
function doubtReach({ name }: Weapon, armoury: Stock, warn: Warn): void {
  if (armoury.weapons.some((known) => known.ranged && sameName(known.name, name)))
    warn(`${cite(name)} has its own ratings, so it is a melee weapon unless “ranged” follows them.`)
}

function readOne(tokens: Token[], armoury: Stock, warn: Warn): TypedWeapon {
  if (tokens.length > MOST_NAME_TOKENS) throw new Misread('This is too long for one weapon.')
  const usingAt = tokens.findIndex(
    (token, at) => at > 0 && isWord(token, 'using', 'uses') && at + 1 < tokens.length,
  )
  const head = usingAt < 0 ? tokens : trimMarks(tokens.slice(0, usingAt), ',(')
  const tail = usingAt < 0 ? {} : readUsing(tokens.slice(usingAt + 1), warn)
  const using = usingAt < 0 ? null : tokens.at(-1)?.kind === 'quoted' ? 'quoted' : 'bare'

  const ratingStart = head.findIndex((_, at) => at > 0 && startsRating(head, at))
  const stocked = fromArmoury(head, armoury)
  if (stocked && (ratingStart < 0 || ratingStart < stocked.end)) {
    const flags = readDetails(head.slice(stocked.end), warn)
    return { weapon: { ...stocked.weapon, ...flags, ...tail }, rated: true, using }
  }

  let end = ratingStart < 0 ? head.length : ratingStart
  // Flags may stand between the name and the ratings: `Bow (ranged, 12/13)`, `Bow ranged`.
  const flagStart = head.findIndex(
    (_, at) => at > 0 && (ratingStart < 0 || head[at - 1]?.kind !== 'word') && flagAt(head, at),
  )
  if (flagStart > 0) end = Math.min(end, flagStart)
  const words = trimMarks(head.slice(0, end), '(:=,-')
  if (
    words.length === 0 ||
    (ratingStart < 0 && ratingAt(head, 0)?.end === head.length) ||
    isMark(words.at(-1), '/')
  ) {
    throw new Misread('A weapon starts with its name, as in Sword STR+5.')
  }
  const details = readDetails(head.slice(end), warn)
  const weapon = newWeapon({ name: nameOf(words), ...details, ...tail })
  if (!head.some((token) => isMark(token, '/') || isLabel(token))) doubtLoneRating(weapon, warn)
  else doubtWound(weapon, warn)
  if ({ ...details, ...tail }.ranged === undefined) doubtReach(weapon, armoury, warn)
  return { weapon, rated: details.stun !== undefined, using }
}

/** After a comma comes either more of the same weapon (`14/15, ranged`) or the next one (`Long Knife 11`). */
function continuesWeapon(part: Token[]): boolean {
  if (isWord(part[0], 'using', 'uses') || (isLabel(part[0]) && startsRating(part, 0))) return true
  let at = 0
  for (let step; (step = flagAt(part, at) ?? ratingAt(part, at));) at = step.end
  return (
    at > 0 && (part[at] === undefined || isMark(part[at], './') || isWord(part[at], 'using', 'stun', 'wound'))
  )
}

export function readWeapons(text: string, armoury: Stock, warn: Warn): TypedWeapon[] {
  const items: Token[][] = []
  for (const clause of splitAt(trimMarks(tokenise(text), '.'), ';')) {
    for (const [index, part] of splitAt(clause, ',').entries()) {
      const last = items.at(-1)
      if (index > 0 && last && continuesWeapon(part)) for (const token of part) last.push(token)
      else items.push(isWord(part[0], 'and') ? part.slice(1) : part)
    }
  }
  checkList(items.length, 'weapons')
  return items.map((tokens) =>
    readOne(tokens, armoury, (message, leftOver) => warn(message, leftOver && textOf(tokens))),
  )
}

/** `keepSpelling` quotes the score's name, so that a reader does not match it to the sheet's spelling. */
export function writeWeapon(weapon: Weapon, { keepSpelling = false } = {}): string {
  return `${writeName(weapon.name)} ${writeDetails(weapon, keepSpelling)}`
}

/** All that follows a weapon's name. */
export function writeDetails(weapon: Weapon, keepSpelling = false): string {
  const { stun, wound, using } = weapon
  const same = stun.base === 'strength' && wound.base === 'strength' && stun.value === wound.value
  const ratings = same ? writeRating(stun) : `${writeRating(stun)}/${writeRating(wound)}`
  const parts = [ratings, ...writeFlags(weapon)]
  if (using === null) return parts.join(' ')
  const isTrait = TRAITS.some((trait) => trait === using)
  return [...parts, 'using', keepSpelling ? quote(using) : isTrait ? using : writeName(using)].join(' ')
}
