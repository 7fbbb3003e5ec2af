import { isPlayer } from '../rules/combatant'
import { rowsAround, type RowDice } from '../rules/general-effect'
import type { HouseRules } from '../rules/house-rules'
import { currentProfile, energyBonus, scoreModifiers, type Being } from '../rules/kaiju'
import { addModifier, modifier, type Modifier } from '../rules/modifiers'
import { pathName, type NamedScore } from '../rules/scores'
import { AVERAGE_SCORE } from '../rules/sheet'
import { rollerOf } from '../rules/tests'
import type { Check } from './checks'
import { READING_NAMES } from './readings'

export type TestKind = 'difficulty' | 'opposed' | 'performance' | 'effect' | 'blast'

/** One side of a test: a character's score, or a bare number. */
export interface Seat {
  characterId: string | null
  /** As `pathName` writes it. */
  path: string
  score: number
}

/** All that the GM sets before a roll. */
export interface TrayForm {
  kind: TestKind
  acting: Seat
  opponent: Seat
  difficulty: number
  situation: number
  /** Off for a test that speed would not help. */
  speed: boolean
  primal: number

  rowDice: RowDice
  hiddenScore: number | null
  stun: number
  wound: number
}

const NOBODY: Seat = { characterId: null, path: 'Prowess', score: AVERAGE_SCORE }

export const BLANK_FORM: TrayForm = {
  kind: 'difficulty',
  acting: NOBODY,
  opponent: NOBODY,
  difficulty: AVERAGE_SCORE,
  situation: 0,
  speed: true,
  primal: 0,

  rowDice: 'each',
  hiddenScore: null,
  stun: 16,
  wound: 16,
}

export function scoreAt(seat: Seat, being: Being, rules: HouseRules): NamedScore | undefined {
  const { scores } = currentProfile(being, rules)
  return scores.find(({ path }) => pathName(path) === seat.path) ?? scores[0]
}

export interface Contestant {
  being: Being | undefined
  modifiers: Modifier[]
}

export function contestantAt(seat: Seat, being: Being | undefined, rules: HouseRules): Contestant {
  const score = being && scoreAt(seat, being, rules)
  return {
    being,
    modifiers: score ? scoreModifiers(being, score, rules) : [modifier('Score', seat.score, 'scores')],
  }
}

function adjusted(base: Modifier[], form: TrayForm): Modifier[] {
  const list = base.filter(({ topic }) => form.speed || topic !== 'speed')
  addModifier(list, 'Situation', form.situation, 'situation')
  return list
}

export function markedRows({ hiddenScore }: TrayForm): number[] {
  return hiddenScore === null ? [] : rowsAround(hiddenScore)
}

export function checksFor(
  form: TrayForm,
  actor: Contestant,
  opponent: Contestant,
  rules: HouseRules,
): Check[] {
  const { kind, rowDice } = form
  const acting = adjusted(actor.modifiers, form)
  if (form.primal > 0) acting.push(energyBonus('primal', form.primal, rules))
  const played = ({ being }: Contestant): boolean => being !== undefined && isPlayer(being)
  switch (kind) {
    case 'difficulty':
      return [
        {
          type: 'test',
          acting,
          resisting: [modifier('Difficulty', form.difficulty, 'tests')],
          roller: 'acting',
        },
      ]
    case 'opposed':
      return [
        {
          type: 'test',
          acting,
          resisting: opponent.modifiers,
          roller: rollerOf(played(actor), played(opponent)),
        },
      ]
    case 'performance':
      return [{ type: 'total', acting }]
    case 'effect':
      return [{ type: 'rows', acting, rowDice, reading: 'degrees', marked: markedRows(form) }]
    case 'blast':
      return (['stun', 'wound'] as const).map((reading) => ({
        type: 'rows',
        acting: adjusted([modifier(`${READING_NAMES[reading]} rating`, form[reading], 'damage')], form),
        rowDice,
        reading,
        marked: [],
      }))
  }
}
