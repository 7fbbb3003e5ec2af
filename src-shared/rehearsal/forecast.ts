import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'
import { areFoes } from '../encounter/alliances'
import { copyFight } from '../encounter/copy-fight'
import type { Fight } from '../encounter/fight'
import { Refused } from '../encounter/refusal'
import { findFighter } from '../encounter/roster'
import { fightFrom } from '../fights/start-fight'
import { clamp } from '../numbers'
import { percent } from '../rules/chances'
import { isPlayer } from '../rules/combatant'
import { saveGenerator, seedGenerator } from '../rules/dice'
import type { Job } from './progress'
import { cannotRehearse, DEFAULT_SEED } from './rehearsal'
import type { Report } from './report'
import { TACTICS } from './tactics'
import { heroesOf } from './tally'

/** A prepared encounter's fight, or why it cannot be rehearsed. */
export function fightToRehearse(
  encounter: Encounter,
  campaign: CampaignReader,
  seed = DEFAULT_SEED,
): Fight | string {
  try {
    const fight = fightFrom(encounter, campaign, seed)
    return cannotRehearse(fight) ?? fight
  } catch (error) {
    if (error instanceof Refused) return error.message
    throw error
  }
}

/** A running fight as it stands, with other dice: its own would foretell the real rolls. */
export function fromHere(running: Fight): Fight {
  const fight = copyFight(running)
  fight.generator = saveGenerator(seedGenerator(DEFAULT_SEED))
  fight.byHand = fight.rollsRest = false
  fight.setUps = []
  for (const fighter of fight.fighters) {
    const last = findFighter(fight, fighter.lastTargetId)
    if (last && !areFoes(fight, fighter, last)) fighter.lastTargetId = null
    // An opening binds a shooter to a style, and the tactics choose their own.
    if ('turn' in fighter) fighter.turn.opening = fighter.turn.openingDue = null
  }
  return fight
}

export interface Sharpness {
  runs: number
  margin: number
  /** Runs times fighters, so that a battle of hundreds ends sooner, and rougher. */
  mostWork: number
}

const FORECAST: Sharpness = { runs: 300, margin: 0.025, mostWork: 40_000 }

/** One job for each of the tactics. */
export function forecastJobs(fight: Fight, { mostWork, ...enough }: Sharpness = FORECAST): Job[] {
  const runs = Math.ceil(mostWork / fight.fighters.length)
  return TACTICS.map((tactics) => ({ fight, tactics, runs, enough }))
}

export const winChance = ({ heroWins, runs }: Report): number => heroWins / runs
export const deathChance = ({ anyHeroKilled, runs }: Report): number => anyHeroKilled / runs

/** Runs cannot show that anything is certain, so this is never 0% or 100%. */
export const chanceText = (chance: number): string => percent(clamp(chance, 0.001, 0.999))

/** `62–71%`, or `62%` where they agree. */
export function rangeText(chances: readonly number[]): string {
  const [least, most] = [chanceText(Math.min(...chances)), chanceText(Math.max(...chances))]
  if (least === most) return most
  // A dash before > reads as an arrow.
  return `${least.replace('%', '')}${most.startsWith('>') ? ' to ' : '–'}${most}`
}

export const deathLabel = (fight: Fight): string =>
  heroesOf(fight).some(isPlayer) ? 'A player character dies' : 'One of the first side dies'
