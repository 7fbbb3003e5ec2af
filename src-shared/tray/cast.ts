import { diceIn, handName, rollDie, throwHand, type Generator, type Thrown } from '../rules/dice'
import { ROW_DICE } from '../rules/general-effect'
import type { HouseRules } from '../rules/house-rules'
import { sumOf } from '../rules/modifiers'
import { PARTIES, type Party } from '../rules/tests'
import { acceptDice, parseDice, type ImpossibleDice } from '../rules/typed-dice'
import { handFor, type Cast, type Check } from './checks'
import { READING_NAMES } from './readings'

/** A place where real dice can be typed. Left blank, the app rolls them. */
export interface Slot {
  key: string
  label: string
  /** What is thrown, such as `d10 − d10`. */
  hint: string
}

const keyOf = (index: number, part: Party | 'rows'): string => `${index}-${part}`

export function slotsOf(checks: readonly Check[], rules: HouseRules): Slot[] {
  return checks.flatMap((check, index) => {
    const hands = PARTIES.filter((party) => diceIn(handFor(check, party, rules)) > 0)
    const blast = check.type === 'rows' && check.reading !== 'degrees' && READING_NAMES[check.reading]
    const slots = hands.map((party) => ({
      key: keyOf(index, party),
      label: blast ? `${blast} dice` : party === 'acting' ? 'Dice rolled' : 'Opposing dice',
      hint: handName(handFor(check, party, rules)),
    }))
    const count = check.type === 'rows' ? ROW_DICE[check.rowDice] : 0
    const rows = {
      key: keyOf(index, 'rows'),
      label: blast ? `Dice to resist ${blast}` : 'Dice to resist',
      hint: `${count}d10`,
    }
    return count > 0 ? [...slots, rows] : slots
  })
}

function typedHand(text: string, check: Check, party: Party, rules: HouseRules): Thrown | ImpossibleDice {
  const hand = handFor(check, party, rules)
  const typed = parseDice(text, hand)
  const modifiers = check.type === 'test' ? check[party] : check.acting
  return 'problem' in typed ? typed : acceptDice(typed, hand, sumOf(modifiers))
}

function typedRows(text: string, count: number): number[] | ImpossibleDice {
  const typed = parseDice(text, 'one-die')
  if (!('faces' in typed) || typed.faces.length !== count) {
    return {
      problem:
        count === 1 ? 'Type the one die that the rows share.' : `Type ${count} faces, lowest row first.`,
    }
  }
  const refusal = typed.faces
    .map((face) => acceptDice({ faces: [face] }, 'one-die', 0))
    .find((die) => 'problem' in die)
  return refusal ?? typed.faces
}

/** Takes the typed dice and rolls the rest; or says, by slot, what cannot be. */
export function castDice(
  checks: readonly Check[],
  typed: ReadonlyMap<string, string>,
  generator: Generator,
  rules: HouseRules,
): { casts: Cast[] } | { problems: Map<string, string> } {
  const open = new Set(slotsOf(checks, rules).map((slot) => slot.key))
  const problems = new Map<string, string>()
  function take<T extends object>(key: string, read: (text: string) => T | ImpossibleDice, rolled: T): T {
    const text = open.has(key) && typed.get(key)?.trim()
    const given = text ? read(text) : rolled
    if (!('problem' in given)) return given
    problems.set(key, given.problem)
    return rolled
  }
  const casts = checks.map((check, index): Cast => {
    const thrown = (party: Party): Thrown =>
      take(
        keyOf(index, party),
        (text) => typedHand(text, check, party, rules),
        throwHand(generator, handFor(check, party, rules)),
      )
    const length = check.type === 'rows' ? ROW_DICE[check.rowDice] : 0
    const faces = Array.from({ length }, () => rollDie(generator, 10))
    return {
      check,
      dice: { acting: thrown('acting'), resisting: thrown('resisting') },
      rowFaces: take(keyOf(index, 'rows'), (text) => typedRows(text, length), faces),
    }
  })
  return problems.size > 0 ? { problems } : { casts }
}
