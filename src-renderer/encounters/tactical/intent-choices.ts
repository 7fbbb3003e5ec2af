import { areFoes } from '@shared/encounter/alliances'
import type { TacticalFight } from '@shared/encounter/fight'
import type { Fighter, TacticalFighter } from '@shared/encounter/fighter'
import { movesOf } from '@shared/encounter/map/reach'
import type { Zone } from '@shared/encounter/map/state'
import { findFighter, isStanding, likelyTarget } from '@shared/encounter/roster'
import { strayTargets } from '@shared/encounter/scenery'
import { distractIntent, moveIntent, TAKE_COVER } from '@shared/encounter/tactical/intents'
import { attackIntent, defendIntent } from '@shared/encounter/tactical/plans'
import type { Intent } from '@shared/encounter/tactical/state'
import { DISTRACTIONS } from '@shared/rules/harm'
import { currentProfile, ENERGY_NAMES, fuelOf, isGiant } from '@shared/rules/kaiju'
import type { Arm } from '@shared/rules/profile'

/** One entry of a declaration's Action list. */
export interface IntentChoice {
  key: string
  text: string
  /** What the action becomes for one member of a gang; null takes it away. */
  make: (old: Intent, who: TacticalFighter) => Intent | null
}

export function choiceKeyOf({ kind, weapon, penalty }: Intent): string {
  return [kind, weapon ?? penalty ?? []].flat().join(' ')
}

export const giantsAbout = (fight: TacticalFight, fighter: Fighter): Fighter[] =>
  fight.fighters.filter((other) => other !== fighter && isStanding(other) && isGiant(other, fight.rules))

/** Where this declared action could lead, after the moves that come before it. */
export function destinations(fight: TacticalFight, fighter: TacticalFighter, index: number): Zone[] {
  const from = fighter.core.plan?.intents.slice(0, index).findLast(({ kind }) => kind === 'move')?.zoneId
  return movesOf(fight, { ...fighter, zoneId: from ?? fighter.zoneId })
}

function weaponChoices(fight: TacticalFight, fighter: TacticalFighter): IntentChoice[] {
  const { rules } = fight
  const { arms, powers } = currentProfile(fighter, rules)
  const aimed = (arm: Arm, old: Intent, who: TacticalFighter): Intent => {
    const kept = old.kind === 'move' ? undefined : findFighter(fight, old.targetId)
    const target =
      kept ?? likelyTarget(fight, who) ?? fight.fighters.find((other) => other !== who && isStanding(other))
    return attackIntent(arm, target?.id ?? null, rules)
  }
  const [nearest] = strayTargets(fight, fighter.zoneId)
  return [
    ...[...arms, ...powers].map((arm): IntentChoice => ({
      key: `attack ${arm.key}`,
      text: arm.power ? `${arm.key} (${arm.power.cost} ${ENERGY_NAMES[fuelOf(fighter.sheet)]})` : arm.key,
      make: (old, who) => aimed(arm, old, who),
    })),
    ...arms
      .filter(({ weapon }) => weapon.shots !== null)
      .map((arm): IntentChoice => ({
        key: `reload ${arm.key}`,
        text: `Reload the ${arm.key}`,
        make: (old, who) => ({ ...aimed(arm, old, who), kind: 'reload' }),
      })),
    ...arms
      .filter(({ epic }) => epic && nearest)
      .map((arm): IntentChoice => ({
        key: `smash ${arm.key}`,
        text: `Smash: ${arm.key}`,
        make: () => ({ ...attackIntent(arm, nearest?.id ?? null, rules), kind: 'smash' }),
      })),
  ]
}

function distractionChoices(fight: TacticalFight, fighter: TacticalFighter): IntentChoice[] {
  const giant = giantsAbout(fight, fighter).find((other) => areFoes(fight, fighter, other))
  return DISTRACTIONS.flatMap((penalty) =>
    giant
      ? {
          key: `distract ${penalty}`,
          text: `Distract −${penalty}`,
          make: (old: Intent) => distractIntent(old.kind === 'distract' ? old.targetId : giant.id, penalty),
        }
      : [],
  )
}

const inWords = (kind: 'task' | 'no-roll', text: string): IntentChoice => ({
  key: kind,
  text,
  make: (old) => ({ kind, text: old.text, targetId: null, weapon: null, adjustment: 0 }),
})

/** Only what this fight gives a use for. */
export function intentChoices(fight: TacticalFight, fighter: TacticalFighter, index: number): IntentChoice[] {
  const [zone] = destinations(fight, fighter, index)
  return [
    ...weaponChoices(fight, fighter),
    ...distractionChoices(fight, fighter),
    ...(zone ? [{ key: 'move', text: 'Move', make: () => moveIntent(zone.id) }] : []),
    ...(fight.map ? [{ key: 'take-cover', text: 'Take cover', make: () => TAKE_COVER }] : []),
    { key: 'defend', text: 'Defend', make: (_, who) => defendIntent(who, fight.rules) },
    inWords('task', 'Other, rolled'),
    inWords('no-roll', 'Other, no roll'),
    { key: 'none', text: 'Nothing', make: () => null },
  ]
}
