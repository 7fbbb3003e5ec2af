import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newCharacter, type Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { ORDERS, type OrderId } from '@shared/encounter/fight'
import { readImport } from '@shared/exchange/read-import'
import { fightFrom } from '@shared/fights/start-fight'
import type { Bench } from '../support/bench'
import { timeCommand } from '../support/command'
import { against, figure, type Row } from '../support/report'

/** Armored enough that a fight lasts five rounds or more. */
const FIGHTERS = `Warden
Role: player
PRO 14 (Swords 15), STR 13 (Toughness 15)
Weapons: Sword STR+5 using Swords
Armor: 4 body, 2 head

Brigand
Role: extra
PRO 12 (Axes 13), STR 13 (Toughness 15)
Weapons: Axe STR+5 using Axes
Armor: 2 body, 1 head`

function fighters(): Character[] {
  const reading = readImport(FIGHTERS, STANDARD_ARMOURY)
  if ('problem' in reading) throw new Error(reading.problem)
  return reading.value.found.map(({ character }) => character)
}

const SAMPLES = 3

function fightIn(order: OrderId) {
  const [warden, brigand] = fighters() as [Character, Character]
  const party = ['Ada', 'Bram', 'Cato', 'Dunya'].map((name) => newCharacter(name, { ...warden, name }))
  const roster = [
    ...party.map((hero) => newRosterEntry(hero, 'party')),
    newRosterEntry(brigand, 'foes', { count: 6 }),
  ]
  return fightFrom(newEncounter('bench', { order, roster }), new RecordSet([...party, brigand]), 1)
}

/** On one thread, the compiler and the collector included. */
function fromCold(script: string, input = '') {
  const options = { input, encoding: 'utf8', stdio: 'pipe' } as const
  return JSON.parse(execFileSync(process.execPath, ['--single-threaded', script], options))
}

async function onTwoCores(bench: Bench): Promise<Row> {
  const file = join(bench.folder, 'fighters.txt')
  writeFileSync(file, FIGHTERS)
  const words = [
    'rehearse',
    file,
    '--side',
    'Warden,'.repeat(4),
    '--side',
    'Brigand,'.repeat(6),
    '--runs',
    '30000',
  ]
  const [one = [], samples = []] = await bench.inTurns(1, ['1', '2'], (cores) =>
    timeCommand(bench, ...words, '--cores', cores),
  )
  return against({ samples: one }, 'one core', { work: '`rehearse`, 30,000 fights on two cores', samples })
}

export async function rehearsal(bench: Bench): Promise<Row[]> {
  // In turns, since the machine's speed drifts.
  const samples = Array.from({ length: bench.count(SAMPLES) }, () => ({
    bare: fromCold('tests/bench/bare-fight.cjs') as number,
    orders: ORDERS.map((order) => fromCold(join(__dirname, 'rehearse.js'), JSON.stringify(fightIn(order)))),
  }))
  // Microseconds a round are milliseconds for a thousand.
  const bare: Row = { work: 'The bare loop: 1,000 rounds', samples: samples.map((each) => each.bare) }
  const rounds = ORDERS.map((order, at) => {
    const runs = samples.map(({ orders }) => orders[at])
    const row = {
      work: `1,000 rounds in the ${order} order`,
      samples: runs.map(({ ms, meanRounds }) => ms / (10 * meanRounds)),
      note: `10,000 fights from cold; ${figure(runs[0].meanRounds)} rounds a fight`,
    }
    return against(bare, 'the bare loop', row, 15)
  })
  const whole: Row = {
    work: '10,000 fights of 4 against 6',
    samples: samples.map(({ orders }) => orders[0].ms),
  }
  const rough: Row = {
    work: 'The first rough forecast',
    samples: samples.map(({ orders }) => orders[0].roughMs),
    note: 'from cold',
  }
  return [bare, ...rounds, whole, against(whole, '10,000 fights', rough, 0.1), await onTwoCores(bench)]
}
