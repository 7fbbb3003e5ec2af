import type { Action, Attack } from '@shared/encounter/actions'
import type { Command, Recruit } from '@shared/encounter/commands'
import { apply } from '@shared/encounter/engine'
import type { FightEvent } from '@shared/encounter/events'
import { countdownFightSchema, tacticalFightSchema, type Fight, type Side } from '@shared/encounter/fight'
import type { CountdownFighter, TacticalFighter } from '@shared/encounter/fighter'
import { readMapLine } from '@shared/encounter/map/read-line'
import { findZone, type ZoneMap } from '@shared/encounter/map/state'
import { narrate } from '@shared/encounter/narrate'
import { newFight } from '@shared/encounter/new-fight'
import { labelOf, nameOf } from '@shared/encounter/roster'
import type { RollStep, TestStep } from '@shared/encounter/steps'
import { DEFAULT_RULES, type HouseRules } from '@shared/rules/house-rules'
import { sumOf } from '@shared/rules/modifiers'
import { newSheet, newWeapon, TRAITS, type Sheet, type Trait, type Weapon } from '@shared/rules/sheet'
import type { Circumstances } from '@shared/rules/to-hit'
import { newVitals, type Vitals } from '@shared/rules/vitals'
import { expect } from 'vitest'
import { z } from 'zod'

export const fightSchema = z.union([countdownFightSchema, tacticalFightSchema])

const fixed = (value: number) => ({ base: 'fixed', value }) as const
const strength = (value: number) => ({ base: 'strength', value }) as const

export const weapon = (name: string, rating: number, more: Partial<Weapon> = {}) =>
  newWeapon({ name, stun: fixed(rating), wound: fixed(rating), ...more })
export const SWORD = newWeapon({ name: 'Sword', stun: strength(5), wound: strength(5) })
export const CLAW = newWeapon({ name: 'Claw', stun: strength(1), wound: strength(1) })
export const SPEAR = weapon('Spear', 13, { long: true })
export const KNIFE = weapon('Knife', 10, { pointImpact: true })
export const PISTOL = weapon('Pistol', 14, { pointImpact: true, ranged: true })
export const GIANT_SIZE = { name: 'Giant Size', cost: 0, text: '' }

export const POWERS: Sheet['powers'] = [
  { name: 'Blaze', cost: 1, text: '', effect: { type: 'attack', at: 'zone', stun: 26, wound: 26 } },
  {
    name: 'Fog',
    cost: 1,
    text: '',
    effect: { type: 'condition', at: 'zone', name: 'Blinded', modifier: -3, rounds: 2 },
  },
  {
    name: 'Ward',
    cost: 0,
    text: '',
    effect: { type: 'condition', at: 'target', name: 'Warded', modifier: 2, rounds: 1 },
  },
  {
    name: 'Harden',
    cost: 1,
    text: '',
    effect: { type: 'condition', at: 'self', name: 'Hard', modifier: 1, rounds: null },
  },
]

/** A trait's score, or its score and its specialties' full values. */
type Scores = Partial<Record<Trait, number | [number, Record<string, number>]>>

export function traits(scores: Scores): Sheet['traits'] {
  const all = newSheet().traits
  for (const trait of TRAITS) {
    const given = scores[trait] ?? 10
    const [score, narrower] = typeof given === 'number' ? [given, {}] : given
    const specialties = Object.entries(narrower).map(([name, value]) => ({
      name,
      offset: value - score,
      specialties: [],
    }))
    all[trait] = { score, specialties }
  }
  return all
}

export type Who = Scores &
  Partial<Sheet> & { side?: string; vitals?: Partial<Vitals> } & Pick<
    Recruit,
    'count' | 'arrives' | 'sheathed' | 'zoneId'
  >

export function recruit(name: string, who: Who = {}): Recruit {
  const { side = 'b', vitals, count, arrives, sheathed, zoneId } = who
  const sheet = newSheet({ traits: traits(who), ...who, name })
  return {
    characterId: name,
    sheet,
    vitals: newVitals(vitals),
    sideId: side,
    count,
    arrives,
    sheathed,
    zoneId,
  }
}

export interface Setting extends Partial<Pick<Fight, 'order' | 'asks'>> {
  rules?: Partial<HouseRules>
  seed?: number
  /** A typed line. Each zone's id is its name. */
  map?: string
  /** Besides `a` and `b`. */
  sides?: Side[]
}

export function mapOf(line: string): ZoneMap {
  const { map, problem } = readMapLine(line, null, () => crypto.randomUUID())
  if (!map) throw new Error(problem)
  const nameOfZone = (id: string) => findZone(map, id)!.name
  return {
    ...map,
    zones: map.zones.map((zone) => ({ ...zone, id: zone.name })),
    borders: map.borders.map(({ between: [one, other], kind }) => ({
      kind,
      between: [nameOfZone(one), nameOfZone(other)],
    })),
  }
}

/** A fight played through the real engine, with every roll typed unless `asks` says otherwise. */
export class Scene {
  fight: Fight
  events: FightEvent[] = []

  /** The first of the cast is on side `a` and the rest on `b`, unless they say. */
  constructor(
    cast: Record<string, Who>,
    { order = 'standard', asks = 'everyone', rules, seed = 1, map, sides: more = [] }: Setting = {},
  ) {
    const sides = [...['a', 'b'].map((id) => ({ id, name: id })), ...more]
    this.fight = newFight({
      order,
      asks,
      rules: { ...DEFAULT_RULES, ...rules },
      sides,
      seed,
      map: map ? mapOf(map) : null,
    })
    const recruits = Object.entries(cast).map(([name, who], index) =>
      recruit(name, { side: index ? 'b' : 'a', ...who }),
    )
    this.do({ type: 'add', recruits })
  }

  do(command: Command) {
    const { events, refusal } = apply(this.fight, command)
    if (refusal) throw new Error(`Refused: ${refusal.reason}`)
    this.events.push(...events)
    return this
  }

  /** Expects a refusal that changes nothing, and returns it. */
  refused(command: Command) {
    const before = structuredClone(this.fight)
    const { refusal } = apply(this.fight, command)
    expect(refusal).toBeDefined()
    expect(this.fight).toEqual(before)
    return refusal!
  }

  restart() {
    this.fight = fightSchema.parse(JSON.parse(JSON.stringify(this.fight)))
    return this
  }

  /** It has the `turn` or the `core`, whichever the order keeps. */
  get(label: string) {
    const fighter = this.fight.fighters.find((each) => labelOf(this.fight, each) === label)
    if (!fighter) throw new Error(`No ${label} among ${this.labels.join(', ')}`)
    return fighter as CountdownFighter & TacticalFighter
  }

  id = (label: string) => this.get(label).id

  get labels() {
    return this.fight.fighters.map((fighter) => labelOf(this.fight, fighter))
  }

  get acting() {
    return this.fight.actingId && nameOf(this.fight, this.fight.actingId)
  }

  /** The open question: a roll's purpose, or the kind of offer. */
  get asking() {
    const [step] = this.fight.steps
    return step && ('purpose' in step ? step.purpose.type : step.type)
  }

  /** The two scores of the test that is waiting. */
  get scores() {
    const { test } = this.fight.steps[0] as TestStep
    return [sumOf(test.acting), sumOf(test.resisting)]
  }

  get story() {
    return narrate(this.events, (id) => nameOf(this.fight, id)).map(({ text }) => text)
  }

  last<T extends FightEvent['type']>(type: T) {
    return this.events.findLast((event) => event.type === type) as FightEvent & { type: T }
  }

  /** Types the faces for whoever throws. */
  dice(...faces: number[]) {
    const step = this.fight.steps[0] as TestStep | RollStep
    return this.do({ type: 'roll', [step.type === 'test' ? step.test.roller : 'acting']: { faces } })
  }

  /** Types plus/minus dice that give each waiting test these margins. */
  margins(...margins: number[]) {
    for (const margin of margins) {
      const [acting, resisting] = this.scores as [number, number]
      const step = this.fight.steps[0] as TestStep
      const value = (margin - acting + resisting) * (step.test.roller === 'acting' ? 1 : -1)
      this.dice(1 + Math.max(0, value), 1 + Math.max(0, -value))
    }
    return this
  }

  /** Types these totals for the order rolls that are waiting. */
  totals(totals: Record<string, number>) {
    while (this.asking === 'initiative' || this.asking === 'task') {
      const name = nameOf(this.fight, (this.fight.steps[0] as RollStep).by)
      if (totals[name] === undefined) throw new Error(`No total for ${name}`)
      this.do({ type: 'roll', acting: { total: totals[name] } })
    }
    return this
  }

  /** Starts the next round with these totals. */
  round(totals: Record<string, number>) {
    if (
      this.fight.steps.length === 0 &&
      (this.fight.order !== 'tactical' || this.fight.stage !== 'declare' || this.fight.round === 0)
    ) {
      this.do({ type: 'next-round' })
    }
    if (this.fight.order === 'tactical') this.do({ type: 'roll-turn' })
    return this.totals(totals)
  }

  actCommand(action: Action) {
    return { type: 'act', fighterId: this.fight.actingId!, action } as const
  }

  /** A range or a cover is set in the fight at once. */
  attackCommand(
    target: string,
    weapon = 'Unarmed',
    { range, cover, ...more }: Partial<Attack & Circumstances> = {},
  ) {
    const [fighterId, otherId] = [this.fight.actingId!, this.id(target)]
    if (range) this.do({ type: 'set-range', fighterId, otherId, range })
    if (cover !== undefined) this.do({ type: 'set-cover', fighterId, targetIds: [otherId], cover })
    return this.actCommand({ type: 'attack', targetId: this.id(target), weapon, style: 'standard', ...more })
  }

  act = (action: Action) => this.do(this.actCommand(action))
  attack = (...details: Parameters<Scene['attackCommand']>) => this.do(this.attackCommand(...details))
  hold = () => this.do({ type: 'hold', fighterId: this.fight.actingId! })
  pass = () =>
    this.fight.order === 'tactical' ? this.do({ type: 'cancel' }) : this.act({ type: 'other', text: '' })

  /** Passes every turn to the end of the round, and lists them as `Ana 18`. */
  playOut() {
    const turns = []
    for (const { round } = this.fight; this.acting && this.fight.round === round; this.pass()) {
      turns.push(`${this.acting} ${this.fight.count}`)
    }
    return turns
  }

  setVitals(label: string, vitals: Partial<Vitals>) {
    const fighter = this.get(label)
    return this.do({
      type: 'overrule',
      fighterId: fighter.id,
      changes: { vitals: { ...fighter.vitals, ...vitals } },
    })
  }
}

/** Ana acts first, on 15, and Bo on 11. */
export const duel = (Ana: Who = {}, Bo: Who = {}, setting: Setting = {}) =>
  new Scene({ Ana, Bo }, setting).round({ Ana: 15, Bo: 11 })
