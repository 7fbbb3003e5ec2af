import type { Command } from '@shared/encounter/commands'
import { conditionsOf } from '@shared/encounter/conditions'
import { copyFight } from '@shared/encounter/copy-fight'
import { apply } from '@shared/encounter/engine'
import { eventSchema, type FightEvent } from '@shared/encounter/events'
import { ORDERS, type Fight, type OrderId } from '@shared/encounter/fight'
import { narrate } from '@shared/encounter/narrate'
import { canAct, findFighter, isStanding, nameOf } from '@shared/encounter/roster'
import { rollDie, seedGenerator } from '@shared/rules/dice'
import { DICE_STYLES } from '@shared/rules/house-rules'
import { isGiant } from '@shared/rules/kaiju'
import { isSame } from '@shared/same'
import { freeze } from 'immer'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { CAST, MAP, randomBattlefieldCommand, randomCommand } from './random-commands'
import { CLAW, fightSchema, GIANT_SIZE, POWERS, Scene, type Setting, type Who } from './scene'

/** Every move is kept for the checks below, which bounds how many fights a soak can ask for. */
const FIGHTS = Math.min(400, Number(process.env.FUZZ_RUNS ?? 25))
const COMMANDS = 150

interface Move {
  before: Fight
  command: Command
  after: Fight
  events: FightEvent[]
  refused: boolean
}

/** In every other fight Kai summons, and in half of those has done so already. */
function castFor(seed: number): Record<string, Who> {
  const eruption = seed % 4 === 1 ? ({ steeredBy: 'gm', burnsIn: 300 } as const) : null
  const summoner = {
    ...CAST.Kai,
    manifestation: 'summoned',
    vitals: { primal: 6, celestial: 2, eruption },
  } as const
  return seed % 2 ? { ...CAST, Kai: summoner } : CAST
}

function battlefield(setting: Setting): Scene {
  const cast = {
    ...castFor(setting.seed ?? 0),
    Thug: { ...CAST.Thug, zoneId: 'Floor' },
    Watch: {
      side: 'watch',
      Strength: 34,
      powers: [GIANT_SIZE, ...POWERS],
      weapons: [CLAW],
      vitals: { primal: 9 },
    },
    Clerk: { side: 'town' },
  }
  const sides = [
    { id: 'watch', name: 'Watch' },
    { id: 'town', name: 'Town', neutral: true },
  ]
  return new Scene(cast, { ...setting, sides, map: MAP })
    .do({ type: 'set-allegiance', sideId: 'watch', allegiance: { allyId: 'a' } })
    .do({ type: 'add-crowd', name: 'Crowd', people: 30, toughness: 10, zoneId: 'Floor' })
}

/** Plays random fights as the app does. Each earlier state is frozen, so any change to one throws: undo keeps them. */
function* randomMoves(order: OrderId, onMap: boolean): Generator<Move> {
  for (let seed = 0; seed < (onMap ? FIGHTS / 2 : FIGHTS); seed++) {
    const generator = seedGenerator(seed)
    const setting = { order, seed, asks: 'nobody', rules: { dice: DICE_STYLES[seed % 3] } } as const
    const scene = onMap ? battlefield(setting) : new Scene(castFor(seed), setting)
    let before = scene.do({ type: 'add-structure', name: 'Mill', toughness: 30, people: onMap ? 9 : 0 }).fight
    for (let played = 0; played < COMMANDS; played++) {
      const source = onMap && rollDie(generator, 3) === 1 ? randomBattlefieldCommand : randomCommand
      const command = source(freeze(before, true), generator)
      const after = copyFight(before)
      const { events = [], refusal } = apply(after, command)
      fightSchema.parse(after)
      z.array(eventSchema).parse(events)
      yield { before, command, after, events, refused: refusal !== undefined }
      if (!refusal) before = after
    }
  }
}

const saved = <T>(value: T): T => JSON.parse(JSON.stringify(value))

/** The counts or totals of all who have an action waiting. */
function waiting(fight: Fight): number[] {
  if (fight.order === 'tactical') {
    // Moves go first whatever their totals, though a newcomer's waits for the action that is under way.
    const rivals = fight.slots[0]?.first ? fight.slots.slice(0, 1) : fight.slots.filter(({ first }) => !first)
    return rivals.map(({ total }) => total)
  }
  return fight.fighters
    .filter((each) => canAct(each) && !each.turn.holding)
    .flatMap(({ turn }) => turn.at ?? [])
}

const KINDS = ORDERS.flatMap(
  (order) =>
    [
      [order, 'no map'],
      [order, 'zones, allies and crowds'],
    ] as const,
)

describe.each(KINDS)('random commands in the %s order, with %s', (order, field) => {
  const onMap = field !== 'no map'
  const moves = [...randomMoves(order, onMap)]

  test('reach far into the rules, and every event has a sentence', () => {
    const events = moves.flatMap((move) => move.events)
    const kinds = new Set(events.map((event) => (event.type === 'fact' ? event.fact : event.type)))
    const wanted =
      order === 'tactical'
        ? ['blow', 'defence-roll', 'fizzles', 'gut-check']
        : ['wound', 'interrupts', 'karma', 'reloads']
    expect([...kinds]).toEqual(
      expect.arrayContaining([
        ...(onMap ? ['move', 'takes-cover', 'blast', 'casualties'] : wanted),
        'erupts',
        'rises',
        'retreats',
        'power',
        'afflicts',
        'removed',
        'time',
      ]),
    )
    for (const { after, events } of moves) {
      const fight = after
      const words = [
        ...narrate(events, (id) => nameOf(fight, id)),
        ...fight.fighters.flatMap((each) => conditionsOf(fight, each)),
      ]
      expect(words.filter(({ text }) => !text || /undefined|NaN|null/.test(text))).toEqual([])
    }
  })

  test('give the same fight when it is saved and reloaded before every step, and a refusal changes nothing', () => {
    for (const { before, command, after, events, refused } of moves) {
      const reloaded = saved(before)
      const outcome = apply(reloaded, command)
      expect(outcome.refusal !== undefined).toBe(refused)
      if (refused) expect(isSame(after, before)).toBe(true)
      expect(isSame([reloaded, outcome.events ?? []], [after, events]), JSON.stringify(command)).toBe(true)
    }
  })

  test('never let anyone act out of turn', () => {
    for (const { before, command, after, refused } of moves) {
      const fight = after
      if (command.type === 'act' && !refused && !command.force)
        expect(command.fighterId).toBe(before.actingId)
      if (fight.steps.length > 0 || fight.round === 0) continue
      const acting = findFighter(fight, fight.actingId)
      if (!acting) expect([fight.actingId, waiting(fight)]).toEqual([null, []])
      else expect([canAct(acting), Math.max(...waiting(fight))]).toEqual([true, fight.count])
    }
  })

  test('keep everyone on the map, and no crowd loses more than it had', () => {
    for (const {
      after: { map, fighters, structures, crowds },
    } of moves) {
      const places = map?.zones.map(({ id }) => id) ?? [null]
      expect(
        [...fighters, ...structures, ...crowds].filter(
          ({ zoneId }) => !(places as unknown[]).includes(zoneId),
        ),
      ).toEqual([])
      expect(crowds.filter(({ people, casualties }) => casualties > people)).toEqual([])
    }
  })

  test('leave a summoned kaiju standing only beside an erupted summoner', () => {
    const strays = moves.flatMap(({ after }) =>
      after.fighters.filter((kaiju) => {
        if (kaiju.summonerId === null || after.steps.length > 0 || !isStanding(kaiju)) return false
        const summoner = findFighter(after, kaiju.summonerId)
        return !summoner?.vitals.eruption || !isStanding(summoner) || isGiant(summoner, after.rules)
      }),
    )
    expect(strays).toEqual([])
  })

  test('never run on by more than one round', () => {
    expect(Math.max(...moves.map(({ before, after }) => after.round - before.round))).toBe(1)
  })
})
