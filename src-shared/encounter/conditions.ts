import { counted } from '../numbers'
import { isPlayer } from '../rules/combatant'
import { bleedsOutIn, duration, REELING_PENALTY, ROUND_SECONDS, woundPenalty } from '../rules/injury'
import { isGiant, isSummoner } from '../rules/kaiju'
import { signed, type Topic } from '../rules/modifiers'
import { STYLES } from '../rules/styles'
import { hasSecretIdentity, isSummoned } from './appearance'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { orderOf } from './orders'
import { hostOf, isOut } from './roster'
import { status, type Status } from './status'

export const rounds = (count: number): string => counted(count, 'round')

type Add = (seen: string, figures: string, tone: Status['tone'], topic: Topic, secret?: boolean) => void

function addFate(fighter: Fighter, add: Add): void {
  const { vitals, presence, damage, arrives } = fighter
  if (vitals.down) add(vitals.down === 'dead' ? 'Dead' : 'Knocked out', '', 'danger', 'stun')
  if (presence === 'fled') add(isSummoned(fighter) ? 'Retreated' : 'Fled', '', 'plain', 'conditions')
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

function addInjuries(fight: Fight, { vitals }: Fighter, add: Add): void {
  const penalty = woundPenalty(vitals, fight.rules)
  const bleeding = bleedsOutIn(vitals)

  if (penalty < 0) add('Wounded', orderOf(fight).woundsHinder ? signed(penalty) : '', 'danger', 'wounds')
  if (bleeding !== null)
    add(
      'Bleeding',
      `${Math.floor(bleeding / 60)}:${String(bleeding % 60).padStart(2, '0')}`,
      'danger',
      'first-aid',
    )
}

function addForm(fight: Fight, fighter: Fighter, add: Add): void {
  const { rules, over } = fight
  const { eruption, primal } = hostOf(fight, fighter).vitals
  // That it is an eruption at all would say that someone is behind it.
  const secret = hasSecretIdentity(fighter)
  if (eruption)
    add(
      isSummoned(fighter) ? 'Summoned' : 'Erupted',
      over ? '' : `for ${rounds(primal)}`,
      'mystic',
      'eruption',
      secret,
    )
  if (eruption?.steeredBy === 'gm' && isPlayer(fighter) && !isSummoner(fighter))
    add('GM steers', '', 'warn', 'eruption', secret)
  if (isGiant(fighter, rules)) add('Giant', '', 'mystic', 'giant-size')
}

function addCombatState(fight: Fight, fighter: Fighter, add: Add): void {
  const { rules } = fight
  const { task, vitals } = fighter
  const stance = STYLES[fighter.stance]
  if (fighter.reeling) add('Reeling', signed(REELING_PENALTY), 'warn', 'stun')
  if (fighter.heldBy) add('Held', signed(-rules.heldPenalty), 'warn', 'grappling')
  else if (fighter.grappling.length > 0) add('Grappling', '', 'plain', 'grappling')
  if (fighter.takingCover) add('In cover', signed(rules.takeCoverBonus), 'good', 'zones')
  if (fighter.distraction) add('Distracted', signed(-fighter.distraction), 'warn', 'epic-damage')

  if (stance.defence) add(stance.name, signed(stance.defence), 'plain', 'styles')
  if (task)
    add(
      task.type === 'muzzle' ? 'Reloading' : 'Giving first aid',
      `to round ${task.through}`,
      'plain',
      task.type === 'muzzle' ? 'phased' : 'first-aid',
    )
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
    list.push({ ...status(seen, figures, tone, topic), seen: secret ? null : seen })
  addFate(fighter, add)
  const { stunnedThrough } = fighter
  if (stunnedThrough !== null && !isOut(fighter)) add('Stunned', `to round ${stunnedThrough}`, 'warn', 'stun')
  if (fighter.vitals.down !== 'dead' && fighter.damage !== 'collapsed') {
    addInjuries(fight, fighter, add)
    list.push(...orderOf(fight).statuses(fight, fighter))
  }
  if (!isOut(fighter)) addCombatState(fight, fighter, add)
  // An eruption outlasts a knockout, and the fight.
  else if (fighter.vitals.eruption && fighter.vitals.down !== 'dead') addForm(fight, fighter, add)
  return list
}
