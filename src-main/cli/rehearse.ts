import { availableParallelism } from 'node:os'
import type { Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry, type Encounter } from '@shared/campaign/encounter'
import { ORDERS, type Fight } from '@shared/encounter/fight'
import { isOut, labelOf } from '@shared/encounter/roster'
import { fightFrom } from '@shared/fights/start-fight'
import { cite } from '@shared/notation/misread'
import { counted } from '@shared/numbers'
import { DRAW_REASONS, MOST_ROUNDS, type DrawReason } from '@shared/rehearsal/play'
import { cannotRehearse, DEFAULT_RUNS, DEFAULT_SEED } from '@shared/rehearsal/rehearsal'
import { FATE_NAMES, FATES, roundsWithin, shareOf, type Report } from '@shared/rehearsal/report'
import { TACTICS, type Tactics } from '@shared/rehearsal/tactics'
import { displayName } from '@shared/rules/sheet'
import { inColumns } from './columns'
import { BadInput, type Subcommand, type Words } from './command'
import { named, pick } from './pick'
import { rehearseOnThreads } from './rehearsal-threads'
import { readSource, type Source } from './source'

const MOST_RUNS = 10_000_000
const MOST_CORES = 256
const MOST_COMMAS_IN_A_NAME = 5
const nameOf = ({ name }: Character): string => name

/** A name may hold commas itself, so the longest run of pieces that names someone is taken. */
function sideOf(list: string, characters: readonly Character[]): Character[] {
  const pieces = list.split(',')
  const side: Character[] = []
  for (let at = 0; at < pieces.length;) {
    const nameUpTo = (end: number): string => pieces.slice(at, end).join(',').trim()
    let end = Math.min(pieces.length, at + 1 + MOST_COMMAS_IN_A_NAME)
    while (end > at + 1 && named(characters, nameOf, nameUpTo(end)).length === 0) end--
    if (nameUpTo(end) !== '') side.push(pick(characters, nameOf, nameUpTo(end), 'character'))
    at = end
  }
  if (side.length === 0) throw new BadInput('A --side needs at least one name.')
  return side
}

function encounterOf(words: Words, { campaign, characters }: Source): Encounter {
  if (words.has('encounter')) {
    const prepared = campaign.all('encounter')
    if (prepared.length === 0)
      throw new BadInput('This file has no encounters. Name the fighters with --side.')
    return pick(prepared, displayName, words.required('encounter'), 'encounter')
  }
  const lists = words.all('side')
  const sides = lists.map((_, index) => ({ id: `side-${index + 1}`, name: `Side ${index + 1}` }))
  const roster = sides.flatMap(({ id }, index) =>
    sideOf(lists[index] ?? '', characters).map((character) => newRosterEntry(character, id)),
  )
  return newEncounter('rehearsal', { sides, roster })
}

function describe({ sides, order }: Fight, tactics: Tactics, report: Report): string {
  const share = (count: number): string => Object.values(shareOf(count, report.runs)).join(' ')
  const sideName = (sideId: string): string => sides.find(({ id }) => id === sideId)?.name ?? ''
  const draws = Object.entries(report.drawReasons).filter(([, count]) => count > 0)
  const mostly = roundsWithin(report, 0.9)
  const lines = [
    `${counted(report.runs, 'run')} in the ${order} order${tactics === 'plain' ? '' : `, with ${tactics} tactics`}, with margins of error at 95% confidence`,
    '',
    ...inColumns([
      ...sides.map(({ name }, index) => [`${name} wins`, share(report.wins[index] ?? 0)]),
      ...draws.map(([reason, count]) => [`Draw: ${DRAW_REASONS[reason as DrawReason]}`, share(count)]),
    ]),
    '',
    `  Rounds: ${report.meanRounds.toFixed(1)} on average; ${mostly < MOST_ROUNDS ? `nine runs in ten end within ${mostly}` : `more than one run in ten lasts the full ${MOST_ROUNDS}`}`,
    '',
    ...inColumns([
      ['', ...FATES.map((fate) => FATE_NAMES[fate])],
      ...report.fighters.map((fighter) => [
        `${sideName(fighter.sideId)}: ${fighter.name}`,
        ...FATES.map((fate) => share(fighter[fate])),
      ]),
    ]),
  ]
  return `${lines.join('\n')}\n`
}

function asJson({ sides }: Fight, report: Report, seed: number): string {
  const { runs, wins, draws, meanRounds, drawReasons, rounds } = report
  const fighters = report.fighters.map(({ name, sideId, wounded, knockedOut, bleeding, killed }) => {
    return { name, side: sides.findIndex(({ id }) => id === sideId), wounded, knockedOut, bleeding, killed }
  })
  return `${JSON.stringify({ runs, wins, draws, meanRounds, seed, drawReasons, rounds, fighters })}\n`
}

export const rehearse: Subcommand = {
  summary: 'Play a fight many times, and say who wins and who falls',
  usage: 'FILE (--side NAME,NAME --side NAME,NAME | --encounter NAME) [OPTIONS]',
  options: {
    side: { value: 'NAME,NAME', help: 'One side; a repeated name adds a copy', repeats: true },
    encounter: { value: 'NAME', help: 'A campaign’s prepared encounter, in place of the sides' },
    order: { value: 'ORDER', help: `${ORDERS.join(', ')}; by default, the encounter’s or standard` },
    tactics: { value: 'TACTICS', help: `${TACTICS.join(', ')}; by default, plain` },
    runs: { value: 'N', help: `By default, ${DEFAULT_RUNS}` },
    seed: { value: 'N', help: 'The same seed gives the same result; by default, 1' },
    cores: { value: 'N', help: 'By default, all; the result is the same on any number' },
    json: { help: 'Print counts as JSON' },
  },
  example: 'npcs.txt --side Ana,Bo --side Thug,Thug,Thug --order phased',

  async run(words) {
    if (words.has('encounter') && words.has('side'))
      throw new BadInput('Give --encounter or --side, not both.')
    if (!words.has('encounter') && words.all('side').length < 2)
      throw new BadInput('A fight needs two sides: give --side twice, or --encounter.')
    const tactics = words.choice('tactics', TACTICS, 'plain')
    const runs = words.wholeNumber('runs', [1, MOST_RUNS], DEFAULT_RUNS)
    const seed = words.wholeNumber('seed', [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER], DEFAULT_SEED)
    const cores = words.wholeNumber('cores', [1, MOST_CORES], Math.min(MOST_CORES, availableParallelism()))
    const source = await readSource(words.file)

    const encounter = encounterOf(words, source)
    const order = words.choice('order', ORDERS, encounter.order)
    const fight = fightFrom({ ...encounter, order }, source.campaign, seed)
    const absent = [
      ...encounter.roster
        .filter(({ characterId }) => !source.campaign.get('character', characterId))
        .map((entry) => `${cite(displayName(entry))} was deleted, and is left out.`),
      ...fight.fighters
        .filter(isOut)
        .map((fighter) => `${cite(labelOf(fight, fighter))} is out from the start.`),
    ]
    const obstacle = cannotRehearse(fight)
    if (obstacle) throw new BadInput([obstacle, ...absent].join(' '))

    const report = await rehearseOnThreads({ fight, tactics, runs }, cores)
    const result = words.has('json') ? asJson(fight, report, seed) : describe(fight, tactics, report)
    return { result, warnings: [...source.warnings, ...absent] }
  },
}
