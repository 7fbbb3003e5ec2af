import { counted } from '../numbers'
import { isPlayer } from '../rules/combatant'
import { bleedsOutIn, duration, REELING_PENALTY, ROUND_SECONDS, woundPenalty } from '../rules/injury'
import { isGiant } from '../rules/kaiju'
import { signed, type Topic } from '../rules/modifiers'
import { STYLES } from '../rules/styles'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { isExhausted } from './plans'
import { isOut } from './roster'

/** Something that is true of a fighter now. */
export interface Status {
  /** For the GM, with its figures. */
  text: string
  /** As the players would see it, without figures; null where they would not. */
  seen: string | null
  tone: 'danger' | 'warn' | 'good' | 'mystic' | 'plain'
  topic: Topic
}

export const rounds = (count: number): string => counted(count, 'round')

type Add = (seen: string, figures: string, tone: Status['tone'], topic: Topic, secret?: boolean) => void

function addFate({ vitals, presence, damage, arrives }: Fighter, add: Add): void {
  if (vitals.down) add(vitals.down === 'dead' ? 'Dead' : 'Knocked out', '', 'danger', 'stun')
  if (presence === 'fled') add('Fled', '', 'plain', 'conditions')
  if (presence === 'surrendered') add('Surrendered', '', 'plain', 'conditions')
  if (presence === 'waiting')
    add(arrives ? `Arrives in round ${arrives}` : 'In reserve', '', 'plain', 'initiative', true)
  if (damage === 'intact') return
  add(
    { damaged: 'Damaged', breached: 'Breached', collapsed: 'Wrecked' }[damage],
    '',
    damage === 'damaged' ? 'warn' : 'danger',
    'structures',
  )
}

function addInjuries({ rules, order }: Fight, fighter: Fighter, add: Add): void {
  const { vitals, core } = fighter
  const penalty = woundPenalty(vitals, rules)
  const bleeding = bleedsOutIn(vitals)
  // The tactical order leaves wounds out of its rolls.
  if (penalty < 0) add('Wounded', order === 'tactical' ? '' : signed(penalty), 'danger', 'wounds')
  if (bleeding !== null)
    add(
      'Bleeding',
      `${Math.floor(bleeding / 60)}:${String(bleeding % 60).padStart(2, '0')}`,
      'danger',
      'first-aid',
    )
  if (order !== 'tactical') return
  if (core.dice < core.fullDice)
    add('Hurt', `(${core.dice} of ${core.fullDice} dice left)`, 'danger', 'tactical')
  if (isExhausted(fighter, rules)) add('Exhausted', '', 'warn', 'tactical')
}

function addForm({ rules, over }: Fight, fighter: Fighter, add: Add): void {
  const { vitals } = fighter
  if (vitals.eruption) add('Erupted', over ? '' : `for ${rounds(vitals.primal)}`, 'mystic', 'eruption')
  if (vitals.eruption?.steeredBy === 'gm' && isPlayer(fighter)) add('GM steers', '', 'warn', 'eruption')
  if (isGiant(fighter, rules)) add('Giant', '', 'mystic', 'giant-size')
}

function addCombatState(fight: Fight, fighter: Fighter, add: Add): void {
  const { rules } = fight
  const { task, turn, vitals } = fighter
  const stance = STYLES[fighter.stance]
  if (fighter.reeling) add('Reeling', signed(REELING_PENALTY), 'warn', 'stun')
  if (fighter.heldBy) add('Held', signed(-rules.heldPenalty), 'warn', 'grappling')
  else if (fighter.grappling.length > 0) add('Grappling', '', 'plain', 'grappling')
  if (fighter.distraction) add('Distracted', signed(-fighter.distraction), 'warn', 'epic-damage')
  if (turn.holding) add('Holding', '', 'good', 'holding')
  if (stance.defence) add(stance.name, signed(stance.defence), 'plain', 'styles')
  if (task)
    add(
      task.type === 'muzzle' ? 'Reloading' : 'Giving first aid',
      `to round ${task.through}`,
      'plain',
      task.type === 'muzzle' ? 'phased' : 'first-aid',
    )
  if (turn.owed) add(turn.owed.reload ? 'Reloading' : 'Delayed', signed(-turn.owed.phases), 'plain', 'phased')
  if (fighter.speed) add('Speed', String(fighter.speed), 'mystic', 'speed', true)
  addForm(fight, fighter, add)
  for (const { name, modifier, endsIn } of vitals.conditions) {
    const left =
      endsIn !== null && (endsIn < 60 ? rounds(Math.ceil(endsIn / ROUND_SECONDS)) : duration(endsIn))
    const figures = [modifier !== 0 && signed(modifier), left].filter(Boolean).join(', ')
    add(name || 'Condition', figures, modifier > 0 ? 'good' : 'warn', 'conditions')
  }
}

/** A fighter's conditions, gravest first. */
export function conditionsOf(fight: Fight, fighter: Fighter): Status[] {
  const list: Status[] = []
  const add: Add = (seen, figures, tone, topic, secret = false) =>
    list.push({ text: `${seen} ${figures}`.trim(), seen: secret ? null : seen, tone, topic })
  addFate(fighter, add)
  const { stunnedThrough } = fighter
  if (stunnedThrough !== null && !isOut(fighter)) add('Stunned', `to round ${stunnedThrough}`, 'warn', 'stun')
  if (fighter.vitals.down !== 'dead' && fighter.damage !== 'collapsed') addInjuries(fight, fighter, add)
  if (!isOut(fighter)) addCombatState(fight, fighter, add)
  // An eruption outlasts a knockout, and the fight.
  else if (fighter.vitals.eruption && fighter.vitals.down !== 'dead') addForm(fight, fighter, add)
  return list
}
