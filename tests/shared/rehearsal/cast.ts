import { newEncounter, newRosterEntry, type Encounter } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { read } from '../exchange/reading'

const { characters } = read(`Warden
Role: player
PRO 14, STR 13
Weapons: Sword STR+5
Armor: 4 body, 2 head

Brigand
Role: extra
PRO 10, STR 11
Weapons: Club STR+1
Armor: 2 body`)

export const [WARDEN, BRIGAND] = [characters[0]!, characters[1]!]

/** Four wardens against so many brigands. */
export function ambush(count: number, fields: Partial<Encounter> = {}) {
  const roster = [newRosterEntry(WARDEN, 'party', { count: 4 }), newRosterEntry(BRIGAND, 'foes', { count })]
  const encounter = newEncounter('ambush', { name: 'Ambush', roster, ...fields })
  return { encounter, campaign: new RecordSet([...characters, encounter]) }
}
