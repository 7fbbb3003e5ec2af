import type { Command } from '@shared/encounter/commands'
import { copyFight } from '@shared/encounter/copy-fight'
import { apply } from '@shared/encounter/engine'
import { ORDERS, type Fight, type OrderId } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { findFighter, isStanding, isThere, likelyTarget } from '@shared/encounter/roster'
import type { TestStep } from '@shared/encounter/steps'
import { currentIntent } from '@shared/encounter/tactical/plans'
import { percent, successChance, testChances } from '@shared/rules/chances'
import { isVehicle } from '@shared/rules/combatant'
import { seedGenerator, type Generator } from '@shared/rules/dice'
import { DICE_STYLES, type HouseRules } from '@shared/rules/house-rules'
import { describe, expect, test } from 'vitest'
import { energyActions } from '../../../src-renderer/encounters/fighter/energy-actions'
import { briefOdds } from '../../../src-renderer/encounters/turn/brief-odds'
import { mainAction } from '../../../src-renderer/encounters/turn/main-action'
import { grapplingOffer, otherActions } from '../../../src-renderer/encounters/turn/other-actions'
import type { Aim } from '../../../src-renderer/encounters/turn/use-aim'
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

/** The fights at each rest. Each is played on in place, so it must be copied to be kept. */
function* rests(order: OrderId): Generator<{ seed: number; fight: Fight }> {
  for (let seed = 0; seed < FIGHTS; seed++) {
    const generator = seedGenerator(seed)
    const rules = { ...RULES[seed % 4], dice: DICE_STYLES[seed % 3] }
    const scene = new Scene(PLAYERS, { order, seed, asks: 'nobody', rules })
    const { fight } = scene.do({ type: 'add-structure', name: 'Mill', toughness: 30 })
    for (let played = 0; played < COMMANDS; played++) {
      const { refusal } = apply(fight, randomCommand(fight, generator))
      if (!refusal && fight.steps.length === 0) yield { seed, fight }
    }
  }
}

/** What the turn's panel offers while the GM has chosen nothing. */
function turnOffers(fight: Fight, fighter: Fighter): Offered[] {
  const declared = findFighter(fight, currentIntent(fight)?.targetId ?? null)
  const target =
    declared && declared !== fighter && isStanding(declared) ? declared : likelyTarget(fight, fighter)
  if (fight.order === 'tactical')
    return target ? [{ text: 'Resolve', command: { type: 'resolve', targetId: target.id } }] : []
  const aim = { target, chosen: {} } as Aim
  const main = mainAction(fight, fighter, aim)
  const odds = target && main.action.type === 'attack' ? `: ${briefOdds(fight, aim, target)}` : ''
  const offers = [
    { ...main, text: main.text + odds },
    grapplingOffer(fight, fighter, target) ?? [],
    otherActions(fight, fighter),
  ]
  return offers
    .flat()
    .map(({ text, action }) => ({ text, command: { type: 'act', fighterId: fighter.id, action } }))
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
  const faults = { refused: {}, misquoted: {}, senseless: {} }
  const note = (kind: keyof typeof faults, fault: string, example: string) =>
    ((faults[kind] as Record<string, string>)[fault.replace(/ \d+/g, '')] ??= example)
  let compared = 0
  for (const { seed, fight } of rests(order)) {
    for (const fighter of fight.fighters) {
      const offers = [
        ...(fighter.id === fight.actingId ? turnOffers(fight, fighter) : []),
        ...(isVehicle(fighter) ? [] : energyActions(fight, fighter)),
      ]
      for (const { text, command } of offers) {
        const type = command.type === 'act' ? command.action.type : command.type
        const example = `seed ${seed}, ${fighter.sheet.name}: ${text}`
        const { refusal, step } = tryOut(fight, command)
        // These stay on offer so that the GM can overrule: a power that cannot be paid for, coming down with no
        // action free, and what only a stun forbids.
        const forOverruling =
          refusal?.reason.endsWith(' is stunned.') ||
          type === 'power' ||
          (type === 'come-down' && (fighter.id !== fight.actingId || fighter.heldBy))
        if (refusal && !forOverruling) note('refused', `${type}: ${refusal.reason}`, example)
        if (step?.purpose.type === 'talk-down' && (isVehicle(fighter) || !isThere(fighter)))
          note('senseless', `talk-down by ${isThere(fighter) ? 'a vehicle' : 'the absent'}`, example)
        // First aid is rolled a minute later.
        const shown = type === 'tend' ? undefined : /[<>]?[\d.]+%/.exec(text)?.[0]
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
  const { refused, misquoted, senseless, compared } = survey(order)

  test('is accepted without force', () => expect(refused).toEqual({}))

  test('shows the chance of the test that follows', () => {
    expect(misquoted).toEqual({})
    expect(compared).toBeGreaterThan(100)
  })

  test('has no vehicle and nobody absent talk a kaiju down', () => expect(senseless).toEqual({}))
})
