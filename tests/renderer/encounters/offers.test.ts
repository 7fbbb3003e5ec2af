import { aimOf } from '@shared/encounter/aim'
import type { Command } from '@shared/encounter/commands'
import { copyFight } from '@shared/encounter/copy-fight'
import { apply } from '@shared/encounter/engine'
import { ORDERS, type Fight, type OrderId } from '@shared/encounter/fight'
import { findFighter, isThere } from '@shared/encounter/roster'
import type { TestStep } from '@shared/encounter/steps'
import { counterArms } from '@shared/encounter/strikes'
import { percent, successChance, testChances } from '@shared/rules/chances'
import { isVehicle } from '@shared/rules/combatant'
import { seedGenerator, type Generator } from '@shared/rules/dice'
import { DICE_STYLES, type HouseRules } from '@shared/rules/house-rules'
import { describe, expect, test } from 'vitest'
import { energyOffers } from '../../../src-renderer/encounters/offers/energy-offers'
import { allOf, offersOf } from '../../../src-renderer/encounters/offers/fight-offers'
import { stageOf } from '../../../src-renderer/encounters/offers/stage'
import { briefOdds } from '../../../src-renderer/encounters/turn/brief-odds'
import { otherActions } from '../../../src-renderer/encounters/turn/other-actions'
import type { Aim } from '../../../src-renderer/encounters/turn/use-aim'
import type { Offer } from '../../../src-renderer/fights/offers'
import { counterOffers } from '../../../src-renderer/fights/questions/answers'
import { CAST, randomCommand } from '../../shared/encounter/random-commands'
import { Scene, weapon, type Who } from '../../shared/encounter/scene'

const FIGHTS = Number(process.env.FUZZ_RUNS ?? 12)
const COMMANDS = 100

const PLAYERS: Record<string, Who> = {
  ...CAST,
  Tank: { nature: 'vehicle', sheathed: true, weapons: [weapon('Cannon', 30, { ranged: true, shots: 1 })] },
}

const RULES: Partial<HouseRules>[] = [
  {},
  { damageTie: 'basic', comingDownCostsAction: false },
  { woundsSurviveChange: false, eruptionSurge: 5 },
  { simplePhased: true, woundPenalty: 'sum', idleDefence: 'roll' },
]

interface Offered {
  text: string
  command: Command
}

/** The fights after each command. Each is played on in place, so it must be copied to be kept. */
function* states(order: OrderId): Generator<{ seed: number; fight: Fight }> {
  for (let seed = 0; seed < FIGHTS; seed++) {
    const generator = seedGenerator(seed)
    const rules = { ...RULES[seed % 4], dice: DICE_STYLES[seed % 3] }
    const scene = new Scene(PLAYERS, { order, seed, asks: 'nobody', rules })
    const { fight } = scene.do({ type: 'add-structure', name: 'Mill', toughness: 30 })
    for (let played = 0; played < COMMANDS; played++) {
      const { refusal } = apply(fight, randomCommand(fight, generator))
      if (!refusal && !fight.over) yield { seed, fight }
    }
  }
}

/** The runner's list, with what its menu and its counterattack question add. */
function listedIn(fight: Fight): { list: Offer[]; commands: Offered[] } {
  const [stage, aim] = [stageOf(fight, true), aimOf(fight)]
  const list = allOf(offersOf(fight, stage, aim))
  if (stage.type === 'question' && stage.step.type === 'offer-counter') {
    const [fighter, target] = [findFighter(fight, stage.step.by)!, findFighter(fight, stage.step.on)!]
    list.push(...counterOffers(fight, fighter, target, counterArms(fight, fighter, target).at(-1)!.key))
  }
  const commands = list.flatMap((offer): Offered[] => {
    if (!('command' in offer)) return []
    const { label, command } = offer
    const attacks = command.type === 'act' && command.action.type === 'attack' && offer.key === 'Enter'
    return [{ text: attacks ? `${label}: ${briefOdds(fight, aim as Aim, aim.target!)}` : label, command }]
  })
  if (stage.type === 'turn')
    for (const { text, action } of otherActions(fight, stage.fighter))
      commands.push({ text, command: { type: 'act', fighterId: stage.fighter.id, action } })
  return { list, commands }
}

/** Gives the command to a copy, and stops at its first test. */
function tryOut(before: Fight, command: Command) {
  const fight = copyFight(before)
  const { refusal } = apply(fight, { ...command, byHand: true })
  if (fight.steps[0]?.type === 'offer-interrupt') apply(fight, { type: 'decline' })
  const [step] = fight.steps
  return { refusal, step: step?.type === 'test' ? step : undefined }
}

/** A Tie is a graze, and by a house rule it does damage. */
function chanceIn({ rules }: Fight, { test, purpose }: TestStep): string {
  const chances = testChances(test, rules)
  const tieCounts = purpose.type === 'to-hit' || (purpose.type === 'wreck' && rules.damageTie === 'basic')
  return percent(successChance(chances) + (tieCounts ? chances.tie : 0))
}

/** Each fault once, with the first seed that shows it. */
function survey(order: OrderId) {
  const faults = { refused: {}, misquoted: {}, senseless: {}, shared: {} }
  const note = (kind: keyof typeof faults, fault: string, example: string) =>
    ((faults[kind] as Record<string, string>)[fault.replace(/ \d+/g, '')] ??= example)
  let compared = 0
  for (const { seed, fight } of states(order)) {
    const { list, commands } = listedIn(fight)
    const keys = list.flatMap(({ key, otherKey }) =>
      [...new Set([key, otherKey])].flatMap((each) => each ?? []),
    )
    for (const key of keys)
      if (keys.indexOf(key) !== keys.lastIndexOf(key)) note('shared', key, `seed ${seed}`)

    for (const fighter of fight.fighters) {
      const panel = fight.steps.length > 0 ? [] : energyOffers(fight, fighter)
      const offers = [
        ...(fighter === (findFighter(fight, fight.actingId) ?? fight.fighters[0]) ? commands : []),
        ...panel.map(({ label, command }) => ({ text: label, command })),
      ]
      for (const { text, command } of offers) {
        const type = command.type === 'act' ? command.action.type : command.type
        const example = `seed ${seed}, ${fighter.sheet.name}: ${text}`
        const { refusal, step } = tryOut(fight, command)
        // These stay on offer so that the GM can overrule: a power that cannot be paid for, coming down with no
        // action free, a holder cutting in on a quicker one, and what only a stun forbids.
        const forOverruling =
          refusal?.reason.endsWith(' is stunned.') ||
          refusal?.reason.endsWith(' is the quicker of the two.') ||
          type === 'power' ||
          (type === 'come-down' && (fighter.id !== fight.actingId || fighter.heldBy))
        if (refusal && !forOverruling) note('refused', `${type}: ${refusal.reason}`, example)
        if (step?.purpose.type === 'talk-down' && (isVehicle(fighter) || !isThere(fighter)))
          note('senseless', `talk-down by ${isThere(fighter) ? 'a vehicle' : 'the absent'}`, example)
        // First aid is rolled a minute later, and an answer's figure is for one degree or for a hold.
        const shown = type === 'tend' || fight.steps.length > 0 ? undefined : /[<>]?[\d.]+%/.exec(text)?.[0]
        if (refusal || !shown) continue
        const rolled = step && chanceIn(fight, step)
        if (rolled !== shown) note('misquoted', type, `${example}, but rolls ${rolled}`)
        compared++
      }
    }
  }
  return { ...faults, compared }
}

describe.each(ORDERS)('what the screen offers in random fights in the %s order', (order) => {
  const { refused, misquoted, senseless, shared, compared } = survey(order)
  test('has no key twice', () => expect(shared).toEqual({}))

  test('is accepted without force', () => expect(refused).toEqual({}))

  test('shows the chance of the test that follows', () => {
    expect(misquoted).toEqual({})
    expect(compared).toBeGreaterThan(100)
  })

  test('has no vehicle and nobody absent talk a kaiju down', () => expect(senseless).toEqual({}))
})
