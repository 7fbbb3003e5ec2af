import { coreDice } from '../rules/core-dice'
import { duration, STUN_ROUNDS } from '../rules/injury'
import { UNARMED, WRESTLING } from '../rules/profile'
import { DEGREE_NAMES, succeeds } from '../rules/tests'
import { casualtyCount } from '../rules/wreckage'
import { isOrderRoll, WEAK_POINT, type EventOf, type Fact, type FightEvent } from './events'
import type { PlainTest } from './steps'

export type NameOf = (id: string) => string
type Ids = readonly string[]

const FACTS: Record<Fact, (by: string, on: string, text: string) => string> = {
  joins: (by) => `${by} joins the fight.`,
  arrives: (by) => `${by} arrives.`,
  removed: (by) => `${by} is taken out of the fight.`,
  flees: (by) => `${by} flees.`,
  surrenders: (by) => `${by} surrenders.`,
  holds: (by) => `${by} holds and waits.`,
  interrupts: (by, on) => (on ? `${by} interrupts ${on}.` : `${by} stops waiting and acts.`),
  stopped: (by) => `${by} is stopped before acting.`,
  recovers: (by) => `${by} spends the action recovering.`,
  'stun-ends': (by) => `${by} is no longer stunned.`,
  draws: (by, _, weapon) => `${by} draws the ${weapon}.`,
  reloads: (by, _, weapon) => `${by} reloads the ${weapon}.`,
  'begins-reload': (by, _, weapon) => `${by} begins to reload the ${weapon}.`,
  tends: (by, on) => `${by} begins first aid on ${on || 'their own wounds'}.`,
  'task-broken': (by) => `${by} has to leave the work unfinished.`,
  acts: (by, _, text) => (text ? `${by}: ${text}` : `${by} lets the turn pass.`),
  'takes-hold': (by, on, over) =>
    over ? `${by} takes over the hold on ${on}.` : `${by} takes hold of ${on}.`,
  'hold-ends': (by) => `${by} is no longer held.`,
  'no-harm': (_, on) => `It does no harm: only epic damage can hurt ${on}.`,
  distracts: (by, on, penalty) => `${by} distracts ${on} (${penalty}).`,
  'bleeds-out': (by) => `${by} bleeds to death.`,
  'condition-ends': (by, _, name) => `${name || 'A condition'} ends for ${by}.`,
  karma: (by, _, use) => `${by} spends Karma to ${use}.`,
  backlash: (by) => `${by} suffers a backlash and gains a point of Primal.`,
  erupts: (by, _, effects) =>
    effects ? `${by} erupts${effects.includes(' and ') ? ',' : ', and'} ${effects}.` : `${by} erupts!`,
  rises: (by) => `${by} rises!`,
  retreats: (by) => `${by} retreats.`,
  afflicts: (by, on, name) => `${on || by} is now ${name}.`,
  burns: (by, _, left) => `${by} burns a point of Primal: ${left} left.`,
  'burns-out': (by, _, ending) => `The eruption ends: ${by} ${ending}.`,
  spends: (by, _, what) => `${by} spends ${what} on the roll.`,
  power: (by, _, name) => `${by} uses ${name}.`,
  calms: (by) => `${by} spends Celestial to burn a point of Primal.`,
  cancels: (by) => `${by} cancels the action.`,
  fizzles: (by) => `${by}’s action comes to nothing.`,
  lapses: (by, _, how) => `${by} ${how}, so what was waiting for them lapses.`,
  'takes-cover': (by) => `${by} takes cover.`,
  'stray-shot': (by, on) => `${by}’s stray shot hits someone in ${on}.`,
  casualties: (_, on, count) => `That costs ${count} in ${on}.`,
  exhausted: (by) => `${by} is exhausted by the effort.`,
  overruled: (by, _, what) => `${by}, changed by the GM: ${what}.`,
}

const TESTS: Record<PlainTest, (by: string, on: string) => [won: string, lost: string]> = {
  close: (by, on) => [`${by} closes in on ${on}.`, `${by} cannot get close to ${on}.`],
  'break-away': (by, on) => [`${by} breaks away from ${on}.`, `${by} cannot get clear of ${on}.`],
  escape: (by, on) => [`${by} escapes ${on}’s hold.`, `${by} struggles in ${on}’s hold.`],
  'first-aid': (by, on) => {
    const whose = on ? `${on}’s` : 'their own'
    return [`${by} stops ${whose} bleeding.`, `${by} cannot stop ${whose} bleeding.`]
  },
  resist: (by) => [`${by} holds the eruption back.`, `${by} cannot hold it back.`],
  steer: (by) => [`${by} steers the kaiju.`, `${by} loses control: the GM steers the kaiju.`],
  'come-down': (by) => [`${by} comes down from the eruption.`, `${by} cannot come down.`],
  'talk-down': (by, on) => [`${by} talks ${on} down.`, `${by} cannot talk ${on} down.`],
}

/** Completes “with …”. */
export const meansOf = (weapon: string): string =>
  weapon === UNARMED || weapon === WRESTLING ? 'bare hands' : `the ${weapon}`

function attackSentence(
  { weapon, style, location, counter, hit }: EventOf<'attack'>,
  by: string,
  on: string,
): string {
  const means = meansOf(weapon)
  const subject = counter ? `${by} counterattacks and` : by
  // A stored shot at the head can hold a location that was typed for another style.
  const head = location === WEAK_POINT ? location : 'head'
  const aim = style === 'called-head' ? head : style === 'called' ? location : ''
  if (!hit) return `${subject} misses ${aim ? `${on}’s ${aim}` : on} with ${means}.`
  const quality = { tie: '', basic: '', special: ': a Special hit', exceptional: ': an Exceptional hit' }[hit]
  return `${subject} ${hit === 'tie' ? 'grazes' : 'hits'} ${on}${aim && ` in the ${aim}`} with ${means}${quality}.`
}

export const STUN_WORDS = {
  basic: 'reels and is set back an action',
  special: `is stunned for ${STUN_ROUNDS} rounds`,
  exceptional: 'is knocked out',
}
export const WOUND_WORDS = {
  basic: 'takes a Basic wound',
  special: 'bleeds from a Special wound',
  exceptional: 'bleeds from an Exceptional wound',
}

function harmSentence(on: string, stun?: EventOf<'stun'>, wound?: EventOf<'wound'>): string {
  if (wound?.killed) return `${on} is killed outright.`
  const parts = [
    stun?.severity && STUN_WORDS[stun.severity],
    wound?.severity && WOUND_WORDS[wound.severity],
  ].filter(Boolean)
  if (parts.length > 0) return `${on} ${parts.join(stun?.severity === 'basic' ? ', and ' : ' and ')}.`
  return wound ? `${on} takes only a scratch.` : `The blow does not stun ${on}.`
}

function blowSentence({ effect, lost }: EventOf<'blow'>, by: string, on: string, isVehicle: boolean): string {
  if (effect === 'miss') return `${by} misses ${on}.`
  if (effect === 'touch') return `${by} hits ${on}.`
  if (effect === 'immune') return `${by} hits ${on}, but only epic damage could do harm.`
  if (isVehicle && effect !== 'hit') return `${by} wrecks ${on}.`
  if (effect === 'mortal') return `${by} deals ${on} a mortal blow.`
  if (effect === 'knockout') return `${by} knocks ${on} out.`
  return lost === 0
    ? `${by} hits ${on}, too lightly to hurt.`
    : `${by} hits ${on}, who loses ${coreDice(lost)}.`
}

function sentenceOf(event: FightEvent, nameOf: NameOf, vehicles: Ids): string {
  const by = 'by' in event ? nameOf(event.by) : ''
  // Empty for what someone does to themselves. Two fighters can share a name.
  const on = 'on' in event && event.on !== null && event.on !== event.by ? nameOf(event.on) : ''
  switch (event.type) {
    case 'round':
      return `Round ${event.round}`
    case 'time':
      return `Time passes: ${duration(event.seconds)}.`
    case 'ruling':
      return event.text
    case 'end':
      return 'The fight is over.'
    case 'fact':
      return FACTS[event.fact](by, on, event.text)
    case 'initiative':
    case 'task-roll':
      return `${by} rolls ${event.roll.total}.`
    case 'defence-roll':
      return `${by} rolls ${event.roll.total} to defend.`
    case 'attack':
      return attackSentence(event, by, on)
    case 'stun':
      return harmSentence(on, event)
    case 'wound':
      return harmSentence(on, undefined, event)
    case 'wreck':
      // A vehicle does not collapse, and the event does not say which this is.
      if (event.damage === 'collapsed') return `${by} wrecks ${on}.`
      return event.damage === 'intact' ? `${on} stands up to ${by}.` : `${by} leaves ${on} ${event.damage}.`
    case 'blast':
      return `${on ? by : 'A blast'} ${event.lost > 0 ? `leaves ${casualtyCount(event.lost)}` : 'hurts nobody'} in ${on || by}.`
    case 'move':
      return event.ruled
        ? `The GM places ${by} in ${event.zone}.`
        : `${by} moves${event.zone && ` to ${event.zone}`}.`
    case 'test':
      if (event.purpose === 'score')
        return `${DEGREE_NAMES[event.result.degree]} for ${by}${on && ` against ${on}`}.`
      return TESTS[event.purpose](by, on)[succeeds(event.result.degree) ? 0 : 1]
    case 'blow':
      return blowSentence(event, by, on, vehicles.includes(event.on))
    case 'gut-check':
      return `${by} ${event.passed ? 'passes' : 'fails'} the gut check${event.text && ` (${event.text})`}.`
  }
}

/** Events that read as one: a blow with what it did, or a round's rolls. */
export interface Passage {
  text: string
  events: FightEvent[]
}

function continues(group: FightEvent[], event: FightEvent): boolean {
  const [first] = group
  if (!first) return false
  if (first.type === 'defence-roll')
    return event.type === 'blow' && !group.some(({ type }) => type === 'blow')
  if (isOrderRoll(first)) return isOrderRoll(event)
  if (event.type === 'fact' && event.fact === 'casualties') return true
  if (first.type !== 'attack' && first.type !== 'stun') return false
  if (event.type === 'fact') return ['no-harm', 'takes-hold', 'afflicts'].includes(event.fact)
  return ['stun', 'wound', 'wreck'].includes(event.type)
}

function textOf(events: FightEvent[], nameOf: NameOf, vehicles: Ids): string {
  const tell = (event: FightEvent): string => sentenceOf(event, nameOf, vehicles)
  const rolls = events.filter(isOrderRoll).sort((a, b) => b.roll.total - a.roll.total)
  if (rolls.length > 0) {
    const list = rolls.map(({ by, roll }) => `${nameOf(by)} (${roll.total})`).join(', ')
    return `${rolls[0]?.type === 'initiative' ? 'Initiative' : 'Rolls'}: ${list}.`
  }
  const [first, last] = [events[0], events.at(-1)]
  if (first?.type === 'defence-roll' && last?.type === 'blow' && last.defence > Math.max(0, first.roll.total))
    return `${nameOf(first.by)} rolls ${first.roll.total} to defend, and keeps the inherent ${last.defence}. ${tell(last)}`
  // A hold is taken in place of a blow.
  if (first?.type === 'attack' && !first.counter && last?.type === 'fact' && last.fact === 'takes-hold')
    return tell(last)
  const stun = events.find((event) => event.type === 'stun')
  const wound = events.find((event) => event.type === 'wound')
  if (!stun || !wound) return events.map(tell).join(' ')
  const others = events.filter((event) => event !== stun && event !== wound).map(tell)
  return [...others, harmSentence(nameOf(wound.on), stun, wound)].join(' ')
}

/** A tactical blow's event does not say what it fell on, hence `vehicles`. */
export function narrate(events: readonly FightEvent[], nameOf: NameOf, vehicles: Ids = []): Passage[] {
  const groups: FightEvent[][] = []
  for (const event of events) {
    const last = groups.at(-1)
    if (last && continues(last, event)) last.push(event)
    else groups.push([event])
  }
  return groups.map((group) => ({ text: textOf(group, nameOf, vehicles), events: group }))
}
