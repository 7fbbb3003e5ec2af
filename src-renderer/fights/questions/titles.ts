import type { Action } from '@shared/encounter/actions'
import { upheavalOf } from '@shared/encounter/catch-up'
import type { Fight } from '@shared/encounter/fight'
import { rollerIn } from '@shared/encounter/rolling'
import { findFighter, labelOf, nameOf } from '@shared/encounter/roster'
import type { RollStep, Step, StepOf, TestStep } from '@shared/encounter/steps'
import { withAnd } from '@shared/numbers'
import { choiceName } from '@shared/rules/score-tests'
import type { Party } from '@shared/rules/tests'

/** What a roll is for: its kind, and a line in which `@` is who rolls and `#` the other party. */
const PURPOSES: Record<(TestStep | RollStep)['purpose']['type'], [kind: string, line: string]> = {
  'to-hit': ['To hit', '@ attacks #'],
  stun: ['Stun', 'Does @’s hit stun #?'],
  wound: ['Wound', 'Does @’s hit wound #?'],
  wreck: ['Damage', 'Does @ wreck #?'],
  blast: ['Casualties', 'What does the blast do to #?'],
  close: ['Grappling', '@ closes in on #'],
  'break-away': ['Grappling', '@ breaks away from #'],
  escape: ['Grappling', '@ tries to escape #'],
  'first-aid': ['First aid', '@ treats #'],
  resist: ['Eruption', '@ tries to hold it back'],
  steer: ['Eruption', '@ tries to steer'],
  'come-down': ['Eruption', '@ tries to come down'],
  'talk-down': ['Eruption', '@ tries to talk # down'],
  score: ['Test', '@ rolls'],
  initiative: ['Initiative', '@ rolls initiative'],
  task: ['Task roll', '@ rolls for the turn'],
  defence: ['Defence', '@ rolls to defend'],
  'gut-check': ['Gut check', '@ makes a gut check'],
}

export interface Heading {
  kind: string
  title: string
}

function rollHeading(fight: Fight, step: TestStep | RollStep): Heading {
  const [kind, line] = PURPOSES[step.purpose.type]
  const title = line.replace(/[@#]/g, (mark) =>
    nameOf(fight, mark === '#' && 'on' in step ? step.on : step.by),
  )
  const { purpose } = step
  const detail =
    purpose.type === 'score' ? choiceName(purpose.score) : purpose.type === 'gut-check' && purpose.text
  return {
    kind: step.type === 'test' && step.dice ? `${kind}: spend Karma?` : kind,
    title: detail ? `${title} (${detail})` : title,
  }
}

const DEEDS: Record<Action['type'], string> = {
  attack: 'attack',
  distract: 'distract',
  smash: 'smash',
  close: 'grapple',
  'break-away': 'break away from',
  tend: 'give first aid to',
  'talk-down': 'talk down',
  draw: 'draw the',
  reload: 'reload the',
  escape: 'try to escape',
  'come-down': 'try to come down',
  move: 'move',
  'take-cover': 'take cover',
  other: 'act',
}

function deedOf(fight: Fight, action: Action): string {
  if (action.type === 'other' && action.text === '') return 'pass'
  const object =
    'targetId' in action ? nameOf(fight, action.targetId) : 'weapon' in action ? action.weapon : ''
  return `${DEEDS[action.type]} ${object}`.trim()
}

function upheavalsIn(fight: Fight, { changes }: StepOf<'catch-up'>): string[] {
  return changes.flatMap((change) => {
    const fighter = findFighter(fight, change.fighterId)
    if (!fighter) return []
    const woke = change.wasDown && !fighter.vitals.down
    return `${labelOf(fight, fighter)} ${upheavalOf(fighter, change) ?? (woke ? 'is up again' : 'has changed')}`
  })
}

/** What a waiting step asks, on the screen and to a screen reader. */
export function headingOf(fight: Fight, step: Step): Heading {
  const name = (id: string): string => nameOf(fight, id)
  switch (step.type) {
    case 'test':
    case 'roll':
      return rollHeading(fight, step)
    case 'offer-counter':
      return { kind: 'Counterattack', title: `${name(step.by)} can strike back at ${name(step.on)}` }
    case 'offer-interrupt': {
      const joining = fight.steps.filter(({ type }) => type === 'perform').length
      const who = `${name(step.by)} ${joining > 0 ? `and ${joining} more are` : 'is'}`
      return { kind: 'Interrupt', title: `${who} about to ${deedOf(fight, step.action)}` }
    }
    case 'offer-distraction':
      return { kind: 'Distraction', title: `How much does it distract ${name(step.on)}?` }
    case 'offer-scenery':
      return { kind: 'Scenery', title: `${name(step.by)} misses. What is hit instead?` }
    case 'offer-casualty':
      return { kind: 'Bystanders', title: `${name(step.by)}’s shot goes wide. Is anyone hit?` }
    case 'catch-up':
      return { kind: 'In the meantime', title: withAnd(upheavalsIn(fight, step)) }
    default:
      return { kind: '', title: '' }
  }
}

/** Whose side of a test this is: a fighter's, a structure's, or a difficulty's. */
export function partyName(fight: Fight, step: TestStep, party: Party): string {
  const fighter = rollerIn(fight, step, party)
  if (fighter) return labelOf(fight, fighter)
  if (step.purpose.type === 'blast' && party === 'acting') return 'The blast'
  return step.purpose.type === 'wreck' || step.purpose.type === 'blast'
    ? nameOf(fight, step.on)
    : 'Difficulty'
}
