import type { Action } from '@shared/encounter/actions'
import type { Command, CommandType } from '@shared/encounter/commands'
import type { Fight } from '@shared/encounter/fight'
import { nameOf } from '@shared/encounter/roster'
import { KAIJU_LABELS } from '../state/kaiju-labels'

/** `@` stands for the fighter that the command is about. */
const COMMAND_LABELS: Record<Exclude<CommandType, 'act'>, string> = {
  add: 'adding fighters',
  remove: 'removing @',
  'call-in': 'calling reinforcements',
  leave: '@ leaving the fight',
  disguise: 'how the players see @',
  'update-sheet': 'the answer to a library update',
  'add-structure': 'adding a structure',
  'remove-structure': 'removing a structure',
  'add-crowd': 'adding a crowd',
  'remove-crowd': 'removing a crowd',
  'set-casualties': 'the ruling on a crowd',
  blast: 'the blast',
  'hit-bystander': 'the stray shot',
  'set-allegiance': 'the ruling on a side',
  'set-map': 'the change to the map',
  put: 'the placing on the map',
  'add-side': 'adding a side',
  'rename-side': 'renaming a side',
  'remove-side': 'removing a side',
  hold: '@’s hold',
  'step-in': '@’s interruption',
  'open-with': '@’s opening',
  'set-range': '@’s range',
  'set-cover': 'the cover against @',
  declare: 'the declaration',
  'roll-turn': 'the turn’s rolls',
  resolve: '@’s action',
  cancel: '@’s cancelling',
  'gut-check': 'the gut check',
  roll: 'the roll',
  'test-scores': 'calling for a roll',
  'change-scores': 'the terms of the roll',
  'roll-all': 'the party roll',
  'keep-all': 'keeping the dice',
  modify: 'the modifier',
  spend: '@’s spending',
  karma: 'the Karma',
  dictate: 'the GM’s result',
  counter: '@’s counterattack',
  distract: 'the distraction',
  'hit-scenery': 'the hit on the scenery',
  decline: 'passing up the offer',
  ...KAIJU_LABELS,
  crush: 'the crush by @',
  'next-round': 'the new round',
  'pass-time': 'the passing of time',
  'first-aid': '@’s first aid',
  end: 'ending the fight',
  overrule: 'the ruling on @',
  place: 'moving @ in the order',
  swap: 'moving @ in the order',
  'set-structure': 'the ruling on a structure',
  'set-asks': 'whose rolls are asked for',
  note: 'the note in the log',
}

const ACTION_LABELS: Partial<Record<Action['type'], string>> = {
  attack: '@’s attack',
  smash: '@’s attack',
  draw: '@’s draw',
  reload: '@’s reload',
  tend: '@’s first aid',
  move: '@’s move',
  'take-cover': '@ taking cover',
}

/** Completes "Undo …" for a command that is about to be played. */
export function undoLabelOf(fight: Fight, command: Command): string {
  const [step] = fight.steps
  const whose = 'fighterId' in command ? command.fighterId : step && 'by' in step ? step.by : fight.actingId
  const label =
    command.type === 'act'
      ? (ACTION_LABELS[command.action.type] ?? '@’s action')
      : COMMAND_LABELS[command.type]
  const target =
    command.type === 'act' && 'targetId' in command.action
      ? ` on ${nameOf(fight, command.action.targetId)}`
      : ''
  return label.replace('@', () => nameOf(fight, whose ?? '')) + target
}
