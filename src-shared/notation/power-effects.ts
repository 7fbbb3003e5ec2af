import { counted } from '../numbers'
import { signed } from '../rules/modifiers'
import { displayName, type PowerEffect } from '../rules/sheet'
import { writeName, writeOffset } from './names'
import { isMark, isWord, nameOf, wholeNumber, type Token } from './tokens'

const PLACES = ['target', 'zone', 'self'] as const

/** `attack 30/32`, or `attack 30` for both ratings. */
function attackIn([word, stun, slash, wound = stun, more]: Token[]): { stun: number; wound: number } | null {
  const isPair = slash === undefined || (isMark(slash, '/') && wound !== stun)
  if (!isWord(word, 'attack', 'attacks') || !isPair || more) return null
  if (stun?.kind !== 'number' || wound?.kind !== 'number' || stun.key || wound.key) return null
  return { stun: wholeNumber(stun), wound: wholeNumber(wound) }
}

/** `gives Blinded -3`, or with no modifier `gives Blinded`. */
function conditionIn([word, ...rest]: Token[]): { name: string; modifier: number } | null {
  const last = rest.at(-1)
  const figure = last?.kind === 'number' ? last : undefined
  const name = figure ? rest.slice(0, -1) : rest
  if (!isWord(word, 'gives') || name.length === 0) return null
  return { name: nameOf(name), modifier: figure ? wholeNumber(figure) : 0 }
}

function roundsIn([count, word, more]: Token[]): number | null {
  return count?.kind === 'number' && isWord(word, 'round', 'rounds') && !more ? wholeNumber(count) : null
}

const placeIn = ([word, more]: Token[]): (typeof PLACES)[number] | null =>
  PLACES.find((place) => isWord(word, place) && !more) ?? null

/** From parts such as `gives Blinded -3`, `2 rounds` and `zone`, in any order. Null unless every one has its place. */
export function readEffect(parts: Token[][]): PowerEffect | null {
  const first = <T>(read: (part: Token[]) => T | null): T | null =>
    parts.map(read).find((each) => each !== null) ?? null
  const [attack, condition, rounds, place] = [
    first(attackIn),
    first(conditionIn),
    first(roundsIn),
    first(placeIn),
  ]
  const at = place ?? 'target'
  if ([attack, condition, rounds, place].filter((each) => each !== null).length < parts.length) return null
  if (condition && !attack) return { type: 'condition', at, ...condition, rounds }
  return attack && !condition && rounds === null && at !== 'self' ? { type: 'attack', at, ...attack } : null
}

export function writeEffect(effect: PowerEffect): string[] {
  const place = effect.at === 'target' ? [] : [effect.at]
  if (effect.type === 'attack') return [`attack ${effect.stun}/${effect.wound}`, ...place]
  const time = effect.rounds === null ? [] : [counted(effect.rounds, 'round')]
  return [`gives ${writeName(effect.name)} ${writeOffset(effect.modifier)}`, ...time, ...place]
}

const PLACE_WORDS = { target: 'one target', zone: 'a whole zone', self: 'its user' }

/** For reading: `Blinded −3 for 2 rounds, on a whole zone`. */
export function effectText(effect: PowerEffect): string {
  const place = `on ${PLACE_WORDS[effect.at]}`
  if (effect.type === 'attack') return `Stun ${effect.stun}, Wound ${effect.wound}, ${place}`
  const time = effect.rounds === null ? '' : ` for ${counted(effect.rounds, 'round')}`
  return `${displayName(effect)}${effect.modifier ? ` ${signed(effect.modifier)}` : ''}${time}, ${place}`
}
