import { areAllied, campsOf, isNeutral } from '../encounter/alliances'
import { totalCasualties } from '../encounter/crowds'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { isOut, labelOf } from '../encounter/roster'
import { isPlayer } from '../rules/combatant'
import type { GeneratorState } from '../rules/dice'
import { bleedsOutIn } from '../rules/injury'
import { playFight, type Run } from './play'
import { roundsWithin, type FighterReport, type Report } from './report'
import { Tactician } from './tactics'

export const DEFAULT_RUNS = 10_000

/** A death outweighs any number of knockouts, and a knockout any number of wounds. */
const GRIEF = { killed: 1_000_000, knockedOut: 1000, wounded: 1 }

/** Why a fight cannot be rehearsed; null where it can. */
export function cannotRehearse(fight: Fight): string | null {
  const { fighters } = fight
  const sides = new Set(fighters.filter((fighter) => !isOut(fighter)).map(({ sideId }) => sideId))
  if (campsOf(fight.sides.filter(({ id }) => sides.has(id))).length >= 2) return null
  if (sides.size >= 2) return 'A rehearsal needs two sides that are foes. These are allied or neutral.'
  const unfit = fighters.find((fighter) => !sides.has(fighter.sideId))
  const who = unfit
    ? ` ${labelOf(fight, unfit)} is ${unfit.vitals.down?.replace('-', ' ') ?? 'out of the fight'}.`
    : ''
  return `A rehearsal needs someone fit to fight on at least two sides.${who}`
}

/** V8 compares short strings from JSON by address, and others letter by letter. A fight compares them all the time. */
function withQuickStrings(fight: Fight): Fight {
  const reread = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T
  // Copies go on sharing one sheet, whose scores are then looked up once.
  const sheets = new Map(fight.fighters.map(({ sheet }) => [sheet, reread(sheet)]))
  const quick = reread(fight)
  for (const [at, { sheet }] of fight.fighters.entries())
    (quick.fighters[at] as Fighter).sheet = sheets.get(sheet) ?? sheet
  return quick
}

interface Tally {
  report: FighterReport
  woundsBefore: number
}

/** Plays one fight again and again. One generator runs on through them all, starting from the fight's own. */
export class Rehearsal {
  runs = 0
  private readonly start: Fight
  private readonly tactician = new Tactician()
  private readonly tallies = new Map<string, Tally>()
  private readonly drawReasons: Report['drawReasons'] = { 'no-harm': 0, 'too-long': 0, 'all-out': 0 }
  private readonly rounds: number[] = []
  /** For each winner (null for a draw): how often, and the dice of one run of each length. */
  private readonly endings = new Map<
    string | null,
    { count: number; byLength: Map<number, GeneratorState> }
  >()
  private anyHeroKilled = 0
  private casualties = 0
  private worst: { grief: number; dice: GeneratorState }
  private dice: GeneratorState

  constructor(start: Fight) {
    this.start = withQuickStrings(start)
    this.dice = start.generator
    this.worst = { grief: -1, dice: this.dice }
    const fighters = start.fighters.filter((fighter) => !isOut(fighter) && !isNeutral(start, fighter))
    const firstSide = start.sides.find(({ id }) => fighters.some(({ sideId }) => sideId === id))
    const hasPlayers = fighters.some(isPlayer)
    for (const fighter of fighters) {
      const { id, sideId, vitals } = fighter
      const hero = hasPlayers ? isPlayer(fighter) : sideId === firstSide?.id
      const fates = { wounded: 0, knockedOut: 0, bleeding: 0, killed: 0 }
      const report = { id, name: labelOf(start, fighter), sideId, hero, ...fates }
      this.tallies.set(id, { report, woundsBefore: vitals.wounds.length })
    }
  }

  play(runs: number): this {
    for (let left = runs; left > 0; left--) {
      const run = playFight(this.start, this.dice, this.tactician)
      this.count(run, this.dice)
      this.dice = run.fight.generator
    }
    return this
  }

  report(): Report {
    const { runs, anyHeroKilled } = this
    const { sides } = this.start
    const rounds = Array.from(this.rounds, (count: number | undefined) => count ?? 0)
    const [commonest] = [...this.endings.values()].sort((a, b) => b.count - a.count)
    const median = roundsWithin({ rounds, runs }, 0.5)
    const [typical] = [...(commonest?.byLength ?? [])].sort(
      ([a], [b]) => Math.abs(a - median) - Math.abs(b - median),
    )
    return {
      runs,
      wins: sides.map((side) => {
        const first = sides.find(({ id }) => areAllied(sides, id, side.id)) ?? side
        return this.endings.get(first.id)?.count ?? 0
      }),
      draws: this.endings.get(null)?.count ?? 0,
      drawReasons: { ...this.drawReasons },
      meanRounds: rounds.reduce((sum, count, length) => sum + count * length, 0) / runs,
      meanCasualties: this.casualties / runs,
      rounds,
      fighters: [...this.tallies.values()].map(({ report }) => ({ ...report })),
      anyHeroKilled,
      typical: typical?.[1] ?? this.start.generator,
      worst: this.worst.dice,
    }
  }

  private count({ fight, rounds, ending }: Run, dice: GeneratorState): void {
    this.runs++
    this.casualties += totalCasualties(fight)
    this.rounds[rounds] = (this.rounds[rounds] ?? 0) + 1
    if ('draw' in ending) this.drawReasons[ending.draw]++
    const winner = 'winner' in ending ? ending.winner : null
    const like = this.endings.get(winner) ?? { count: 0, byLength: new Map<number, GeneratorState>() }
    this.endings.set(winner, like)
    like.count++
    if (!like.byLength.has(rounds)) like.byLength.set(rounds, dice)

    let grief = 0
    for (const fighter of fight.fighters) grief += this.countFate(fighter)
    if (grief >= GRIEF.killed) this.anyHeroKilled++
    if (grief > this.worst.grief) this.worst = { grief, dice }
  }

  /** Returns the grief that it brings the heroes. A wrecked vehicle counts as killed. */
  private countFate(fighter: Fighter): number {
    const { id, vitals, damage } = fighter
    const tally = this.tallies.get(id)
    if (!tally) return 0
    const { report, woundsBefore } = tally
    const killed = vitals.down === 'dead' || damage === 'collapsed'
    const knockedOut = vitals.down === 'knocked-out'
    const lostDice = 'core' in fighter && fighter.core.dice < fighter.core.fullDice
    const wounded = killed || vitals.wounds.length > woundsBefore || lostDice || damage !== 'intact'
    if (killed) report.killed++
    if (knockedOut) report.knockedOut++
    if (wounded) report.wounded++
    if (vitals.wounds.length > 0 && bleedsOutIn(vitals) !== null) report.bleeding++
    if (!report.hero) return 0
    return killed ? GRIEF.killed : knockedOut ? GRIEF.knockedOut : wounded ? GRIEF.wounded : 0
  }
}
