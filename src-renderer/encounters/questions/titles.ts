import type { Fight } from '@shared/encounter/fight'
import { rollerIn } from '@shared/encounter/rolling'
import { labelOf, nameOf } from '@shared/encounter/roster'
import type { RollStep, TestStep } from '@shared/encounter/steps'
import type { Party } from '@shared/rules/tests'

/** What a roll is for: its kind, and a line in which `@` is who rolls and `#` the other party. */
const PURPOSES: Record<(TestStep | RollStep)['purpose']['type'], [kind: string, line: string]> = {
  'to-hit': ['To hit', '@ attacks #'],
  stun: ['Stun', 'Does @’s hit stun #?'],
  wound: ['Wound', 'Does @’s hit wound #?'],
  wreck: ['Damage', 'Does @ wreck #?'],
  close: ['Grappling', '@ closes in on #'],
  'break-away': ['Grappling', '@ breaks away from #'],
  escape: ['Grappling', '@ tries to escape #'],
  'first-aid': ['First aid', '@ treats #'],
  resist: ['Eruption', '@ tries to hold it back'],
  steer: ['Eruption', '@ tries to steer'],
  'come-down': ['Eruption', '@ tries to come down'],
  'talk-down': ['Eruption', '@ tries to talk # down'],
  initiative: ['Initiative', '@ rolls initiative'],
  task: ['Task roll', '@ rolls for the turn'],
  defence: ['Defence', '@ rolls to defend'],
  'gut-check': ['Gut check', '@ makes a gut check'],
}

export function titleOf(fight: Fight, step: TestStep | RollStep): { kind: string; title: string } {
  const [kind, line] = PURPOSES[step.purpose.type]
  const title = line.replace(/[@#]/g, (mark) =>
    nameOf(fight, mark === '#' && 'on' in step ? step.on : step.by),
  )
  const against = step.purpose.type === 'gut-check' && step.purpose.text
  return { kind, title: against ? `${title} (${against})` : title }
}

/** Whose side of a test this is: a fighter's, a structure's, or a difficulty's. */
export function partyName(fight: Fight, step: TestStep, party: Party): string {
  const fighter = rollerIn(fight, step, party)
  if (fighter) return labelOf(fight, fighter)
  return step.purpose.type === 'wreck' ? nameOf(fight, step.on) : 'Difficulty'
}
