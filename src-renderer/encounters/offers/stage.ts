import type { CountdownFight, Fight, TacticalFight } from '@shared/encounter/fight'
import type { CountdownFighter, TacticalFighter } from '@shared/encounter/fighter'
import { findFighter, isDecided } from '@shared/encounter/roster'
import type { Step } from '@shared/encounter/steps'

/** The one thing that a fight is waiting for. */
export type StageNow =
  | { type: 'question'; step: Step }
  | { type: 'aftermath' }
  | { type: 'turn'; fight: CountdownFight; fighter: CountdownFighter }
  | { type: 'lull' }
  | { type: 'declare'; fight: TacticalFight }
  | { type: 'resolve'; fight: TacticalFight; fighter: TacticalFighter }
  | { type: 'gut-checks'; fight: TacticalFight }

function countdownStage(fight: CountdownFight): StageNow {
  const fighter = findFighter(fight, fight.actingId)
  return fighter ? { type: 'turn', fight, fighter } : { type: 'lull' }
}

function tacticalStage(fight: TacticalFight): StageNow {
  if (fight.stage === 'declare') return { type: 'declare', fight }
  const fighter = findFighter(fight, fight.actingId)
  return fighter ? { type: 'resolve', fight, fighter } : { type: 'gut-checks', fight }
}

/** `fightingOn` is the GM's choice to go on with turns although only one side is left. */
export function stageOf(fight: Fight, fightingOn = false): StageNow {
  const [step] = fight.steps
  if (step) return { type: 'question', step }
  if (isDecided(fight) && !fightingOn) return { type: 'aftermath' }
  return fight.order === 'tactical' ? tacticalStage(fight) : countdownStage(fight)
}
