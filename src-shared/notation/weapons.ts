import { LIMITS } from '../limits'
import type { Stock } from '../rules/armoury'
import { sameName } from '../rules/scores'
import { newWeapon, type Weapon } from '../rules/sheet'
import { checkList } from './import-limits'
import { cite, Misread, type Warn } from './misread'
import { traitNamed } from './names'
import { ratingAt } from './ratings'
import { isMark, isWord, nameOf, splitAt, textOf, tokenise, trimMarks, type Token } from './tokens'
import { loneRatingDoubt, reachDoubt, woundDoubt } from './weapon-doubts'
import { flagAt, flagsOf, writeFlags } from './weapon-flags'
import { isLabel, readDetails, startsRating, withoutMeasures } from './weapon-parts'

export interface TypedWeapon {
  weapon: Weapon
  /** False for a bare name that the armoury does not have. */
  rated: boolean
  /** How `using` was typed. A bare one may be respelled to match the sheet. */
  using: 'bare' | 'quoted' | null
}

const MOST_NAME_TOKENS = LIMITS.nameLength
const COMMA: Token = { kind: 'mark', text: ',', key: ',', glued: true }

/** Takes `using Swords`, `using PRO` or `using Prowess(Swords)` out of a weapon. Flags may follow it. */
function splitUsing(tokens: Token[]): { rest: Token[]; score: Token[] } {
  const usingAt = tokens.findIndex(
    (token, at) => at > 0 && isWord(token, 'using', 'uses') && at + 1 < tokens.length,
  )
  if (usingAt < 0) return { rest: tokens, score: [] }
  const [path = [], ...after] = splitAt(trimMarks(tokens.slice(usingAt + 1), ':=.)'), ',')
  let end = path.length
  while (end > 1 && flagAt(path, end - 1)) end--
  const words = trimMarks(path.slice(0, end), ')')
  const score = words.slice(words.findLastIndex((token) => isMark(token, '(')) + 1)
  if (score.length === 0 || words.some(({ kind }) => kind === 'number')) {
    throw new Misread('After “using” comes the name of a score, without its number.')
  }
  const more = [...path.slice(end), ...after.flat()]
  return {
    rest: [...trimMarks(tokens.slice(0, usingAt), ',('), ...(more.length > 0 ? [COMMA, ...more] : [])],
    score,
  }
}

/** The armoury's weapon whose name the tokens start with, where flags or a remark, if anything, follow. */
function fromArmoury(tokens: Token[], armoury: Stock): { weapon: Weapon; end: number } | null {
  for (let end = tokens.length; end > 0; end--) {
    const flagFollows = (): boolean => flagAt(tokens, isMark(tokens[end], ',:') ? end + 1 : end) !== null
    if (end < tokens.length && (end > 12 || !(isMark(tokens[end], '(') || flagFollows()))) continue
    const name = nameOf(trimMarks(tokens.slice(0, end), ',.')).replace(/^an? /i, '')
    const weapon = armoury.weapons.find((known) => sameName(known.name, name))
    if (weapon) return { weapon, end }
  }
  return null
}

/** `Knife (2)` counts knives. */
const isCount = ([open, number, close, more]: Token[]): boolean =>
  isMark(open, '(') && number?.kind === 'number' && !number.key && isMark(close, ')') && !more

/** The 45 of `Colt 45` is one; those of `AK-47`, `Colt .45` and `Glock 9mm` are plainly part of the name. */
function isLooseNumber(words: Token[], at: number): boolean {
  const [before, token, after] = [words[at - 1], words[at], words[at + 1]]
  const joined =
    (token?.glued && (before?.kind === 'word' || isMark(before, '.'))) ||
    (after?.glued && after.kind === 'word')
  return token?.kind === 'number' && !joined
}

/** A weapon that is not simply the armoury's. Its name ends by `ratingStart`, which is −1 where it has no rating. */
function readOwn(
  tokens: Token[],
  ratingStart: number,
  armoury: Stock,
  warn: Warn,
): Omit<TypedWeapon, 'using'> {
  let end = ratingStart < 0 ? tokens.length : ratingStart
  // Flags may stand between the name and the ratings: `Bow (ranged, 12/13)`, `Bow ranged`.
  const flagStart = tokens.findIndex(
    (_, at) => at > 0 && (ratingStart < 0 || tokens[at - 1]?.kind !== 'word') && flagAt(tokens, at),
  )
  if (flagStart > 0) end = Math.min(end, flagStart)
  const words = trimMarks(tokens.slice(0, end), '(:=,-')
  if (
    words.length === 0 ||
    (ratingStart < 0 && ratingAt(tokens, 0)?.end === tokens.length) ||
    isMark(words.at(-1), '/')
  ) {
    throw new Misread('A weapon starts with its name, as in Sword STR+5.')
  }
  const name = nameOf(words)
  const details = readDetails(tokens.slice(end), warn)
  const stocked = armoury.weapons.find((known) => sameName(known.name, name))
  const flagged = Object.keys(details).some((key) => key !== 'stun' && key !== 'wound')
  const kept = stocked && !flagged && writeFlags(stocked).length > 0 ? stocked : null
  const weapon = newWeapon({ name, ...(kept && flagsOf(kept)), ...details })

  const loose = stocked ? undefined : words.find((_, at) => isLooseNumber(words, at))
  const paired = tokens.some((token) => isMark(token, '/') || isLabel(token))
  const doubts = [
    loose && `${cite(loose.text)} is read as part of the name ${cite(name)}. Quotes round the name say so.`,
    paired ? woundDoubt(weapon) : loneRatingDoubt(weapon, stocked !== undefined),
    kept &&
      `${cite(name)} keeps the armory’s flags: ${writeFlags(kept).join(', ')}. For none, write “plain”.`,
    !kept && details.ranged === undefined && reachDoubt(weapon, armoury),
  ]
  for (const doubt of doubts) if (doubt) warn(doubt)
  return { weapon, rated: details.stun !== undefined }
}

function readRated(tokens: Token[], armoury: Stock, warn: Warn): Omit<TypedWeapon, 'using'> {
  const stocked = fromArmoury(tokens, armoury)
  const ratingStart = tokens.findIndex((_, at) => at >= (stocked?.end ?? 1) && startsRating(tokens, at))
  if (!stocked) return readOwn(tokens, ratingStart, armoury, warn)
  const rest = tokens.slice(stocked.end)
  if (isCount(rest)) {
    warn(`${cite(textOf(rest))} is not read as a rating of ${cite(stocked.weapon.name)}.`, textOf(rest))
    return { weapon: stocked.weapon, rated: true }
  }
  if (ratingStart >= 0) return readOwn(tokens, stocked.end, armoury, warn)
  const details = readDetails(rest, warn)
  if (details.stun)
    throw new Misread(`A number after ${cite(stocked.weapon.name)} is neither a rating nor part of a flag.`)
  return { weapon: { ...stocked.weapon, ...details }, rated: true }
}

function readOne(tokens: Token[], armoury: Stock, warn: Warn): TypedWeapon {
  if (tokens.length > MOST_NAME_TOKENS) throw new Misread('This is too long for one weapon.')
  const { rest, score } = splitUsing(tokens)
  const { weapon, rated } = readRated(withoutMeasures(rest, warn), armoury, warn)
  if (score.length === 0) return { weapon, rated, using: null }
  const [name, quoted] = [nameOf(score), score[0]?.kind === 'quoted']
  return {
    weapon: { ...weapon, using: quoted ? name : (traitNamed(name) ?? name) },
    rated,
    using: quoted ? 'quoted' : 'bare',
  }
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

/** `Sword and Knife` is two weapons, and `Ball and Chain STR+2` one. */
function splitAtAnd(tokens: Token[], armoury: Stock): Token[][] {
  const at = tokens.findIndex((token) => isWord(token, 'and', '&'))
  const isStocked = (part: Token[]): boolean =>
    part.length <= MOST_NAME_TOKENS && fromArmoury(part, armoury)?.end === part.length
  if (at <= 0 || at === tokens.length - 1 || isStocked(tokens)) return [tokens]
  const [first, second] = [tokens.slice(0, at), tokens.slice(at + 1)]
  return isStocked(first) && isStocked(second) ? [first, second] : [tokens]
}

export function readWeapons(text: string, armoury: Stock, warn: Warn): TypedWeapon[] {
  const items: Token[][] = []
  for (const clause of splitAt(trimMarks(tokenise(text), '.'), ';')) {
    for (const [index, part] of splitAt(clause, ',').entries()) {
      const last = items.at(-1)
      if (index > 0 && last && continuesWeapon(part)) for (const token of [COMMA, ...part]) last.push(token)
      else items.push(...splitAtAnd(isWord(part[0], 'and') ? part.slice(1) : part, armoury))
    }
  }
  checkList(items.length, 'weapons')
  return items.map((tokens) =>
    readOne(tokens, armoury, (message, leftOver) => warn(message, leftOver && textOf(tokens))),
  )
}
