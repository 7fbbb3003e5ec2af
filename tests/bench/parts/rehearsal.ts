import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { newCharacter, type Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImport } from '@shared/exchange/read-import'
import { fightFrom } from '@shared/fights/start-fight'
import { figure, type Row } from '../support/report'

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

export async function rehearsal(): Promise<Row[]> {
  const [warden, brigand] = fighters() as [Character, Character]
  const party = ['Ada', 'Bram', 'Cato', 'Dunya'].map((name) => newCharacter(name, { ...warden, name }))
  const roster = [
    ...party.map((hero) => newRosterEntry(hero, 'party')),
    newRosterEntry(brigand, 'foes', { count: 6 }),
  ]
  const fight = fightFrom(
    newEncounter('bench', { order: 'standard', roster }),
    new RecordSet([...party, brigand]),
    1,
  )

  const runs = Array.from({ length: 5 }, () => {
    const words = ['--single-threaded', join(__dirname, 'rehearse.js')]
    return JSON.parse(
      execFileSync(process.execPath, words, { input: JSON.stringify(fight), encoding: 'utf8' }),
    )
  })
  return [
    {
      work: 'Rehearsal: 10,000 fights of 4 against 6',
      samples: runs.map(({ ms }) => ms),
      note: `${figure(runs[0].meanRounds)} rounds a fight; each run from cold`,
    },
  ]
}
