import type { Armoury } from '../../campaign/armoury'
import { sameName } from '../../rules/scores'
import type { Armor } from '../../rules/sheet'
import { cite, Misread, Unplaced } from '../misread'
import { withinLimit } from './score-tree'
import { isWord, textOf, tokenise, trimMarks, wholeNumber, type Token } from './tokens'

function partOf(token: Token): keyof Armor | null {
  if (isWord(token, 'body', 'torso')) return 'body'
  return isWord(token, 'head') ? 'head' : null
}

/** `3 body, 1 head`, `head 1`, `3/1`, `Mail 3`, or a name from the armoury. */
export function readArmor(text: string, armoury: Armoury): Partial<Armor> {
  const tokens = tokenise(text)
  const name = textOf(trimMarks(tokens, '.'))
  const stocked = armoury.armors.find((known) => sameName(known.name, name))
  if (stocked) return { body: stocked.body, head: stocked.head }

  const numbers = tokens.filter(({ kind }) => kind === 'number')
  const parts = tokens.flatMap((token) => partOf(token) ?? [])
  if (numbers.length === 0) throw new Unplaced(`The armor ${cite(text)} is not in the armoury.`)
  // In `body - 3` the dash is punctuation.
  const [first = 0, second] = numbers.map((token) => {
    const value = withinLimit(wholeNumber(token), text)
    return /\s/.test(token.text) ? Math.abs(value) : value
  })
  const [one = 'body', other] = parts
  if (numbers.length === 1 && parts.length <= 1) {
    if (!tokens.some((token) => isWord(token, 'helm', 'helmet', 'hat', 'shield'))) return { [one]: first }
  }
  if (numbers.length === 2 && parts.length === 2 && other && other !== one)
    return { [one]: first, [other]: second }
  // `3/1` and `3, 1 head` give the body first.
  const plain = tokens.findLast(({ kind }) => kind !== 'mark')
  const headLast = parts.length === 1 && plain && partOf(plain) === 'head'
  if (numbers.length === 2 && (headLast || (parts.length === 0 && /\d ?[/,] ?\+?\d/.test(text)))) {
    return { body: first, head: second }
  }
  throw new Misread(`${cite(text)} is not clear. Write armor as in 3 body, 1 head.`)
}

export const writeArmor = ({ body, head }: Armor): string => `${body} body, ${head} head`
