import type { Zone } from '../encounter/map/state'
import { CATWALK, FLOOR, FOUNDRY, FURNACE, HARBOUR, HILL, OFFICE, QUAY, SQUARE } from './maps'
import { newEncounter, newRosterEntry, type Encounter } from '../campaign/encounter'
import type { Structure } from '../encounter/fight'
import { DREDGER, HERON, SOLDIER, TANK } from './giants'
import { sampleId } from './person'
import { JUNO, PLAYERS } from './players'
import { CONSTABLE, CULTIST, DEACON, GUNMAN, LUCAN, MAGS, THUG } from './townsfolk'

const encounter = (name: string, fields: Partial<Encounter>): Encounter =>
  newEncounter(sampleId(name), { name, ...fields })

const building = (name: string, toughness: number, people: number, zone: Zone): Structure => ({
  id: sampleId(name),
  name,
  toughness,
  damage: 'intact',
  people,
  zoneId: zone.id,
})

const PARTY = PLAYERS.map((player) => newRosterEntry(player, 'party'))

export const ENCOUNTERS = [
  encounter('Brawl on Herring Quay', {
    notes:
      'The Tallymen are loading a bell on to a barge. A good first fight: four against six, in the standard order.',
    roster: [...PARTY, newRosterEntry(MAGS, 'foes'), newRosterEntry(THUG, 'foes', { count: 5 })],
  }),
  encounter('Gunfight at the Foundry', {
    order: 'phased',
    map: FOUNDRY,
    crowds: [
      {
        id: sampleId('Foundry hands'),
        name: 'Foundry hands',
        people: 12,
        casualties: 0,
        toughness: 10,
        zoneId: FLOOR.id,
      },
    ],
    notes: 'Lucan waits by the furnace with his rapier sheathed. Two constables come if anyone whistles.',
    roster: [
      ...PARTY,
      newRosterEntry(CONSTABLE, 'party', { count: 2, arrives: 'called' }),
      newRosterEntry(LUCAN, 'foes', { sheathed: true, zoneId: FURNACE.id }),
      newRosterEntry(GUNMAN, 'foes', { count: 2, zoneId: CATWALK.id }),
      newRosterEntry(THUG, 'foes', { count: 2, arrives: 2, zoneId: OFFICE.id }),
    ],
  }),
  encounter('Stand in the Bell Tower', {
    order: 'tactical',
    notes:
      'The Undertow climbs the stairs to cut the last rope. Call for a gut check when the Deacon starts to sing.',
    roster: [...PARTY, newRosterEntry(DEACON, 'foes'), newRosterEntry(CULTIST, 'foes', { count: 4 })],
  }),
  encounter('The Dredger Comes Ashore', {
    notes:
      'Juno holds 6 Primal. The first building to fall is a backlash for her. The soldiers can only distract. Mother Heron comes if someone rings the bell.',
    sides: [
      { id: 'party', name: 'The town' },
      { id: 'foes', name: 'The sea' },
    ],
    roster: [
      newRosterEntry(JUNO, 'party', { zoneId: SQUARE.id }),
      newRosterEntry(HERON, 'party', { arrives: 'called', zoneId: HILL.id }),
      newRosterEntry(SOLDIER, 'party', { count: 4, zoneId: QUAY.id }),
      newRosterEntry(TANK, 'party'),
      newRosterEntry(DREDGER, 'foes'),
    ],
    map: HARBOUR,
    structures: [
      building('Net Lofts', 26, 12, QUAY),
      building('Customs House', 35, 40, SQUARE),
      building('Bell Tower', 41, 6, HILL),
    ],
  }),
]
