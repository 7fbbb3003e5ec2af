import { newCharacter, type Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { fightFrom } from '@shared/campaign/start-fight'
import type { OrderId } from '@shared/encounter/fight'
import { readImport } from '@shared/exchange/read-import'
import { Rehearsal } from '@shared/rehearsal/rehearsal'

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

/** Times one rehearsal of 4 against 6, from cold. CPU time says more than the clock on a busy machine. */
export function measureRehearsal({ runs = 10_000, order = 'standard' as OrderId } = {}) {
  const [warden, brigand] = fighters() as [Character, Character]
  const party = ['Ada', 'Bram', 'Cato', 'Dunya'].map((name) => newCharacter(name, { ...warden, name }))
  const roster = [
    ...party.map((hero) => newRosterEntry(hero, 'party')),
    newRosterEntry(brigand, 'foes', { count: 6 }),
  ]
  const fight = fightFrom(newEncounter('bench', { order, roster }), new RecordSet([...party, brigand]), 1)

  const [clock, cpu] = [performance.now(), process.cpuUsage()]
  const { meanRounds, wins } = new Rehearsal(fight).play(runs).report()
  const { user, system } = process.cpuUsage(cpu)
  return { runs, meanRounds, wins, ms: performance.now() - clock, cpuMs: (user + system) / 1000 }
}
