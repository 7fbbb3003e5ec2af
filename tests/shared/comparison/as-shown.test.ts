import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { asShown } from '@shared/comparison/as-shown'
import { changedFields } from '@shared/comparison/changed-fields'
import { newWeapon } from '@shared/rules/sheet'
import { produce } from 'immer'
import { expect, test } from 'vitest'

function told<T extends CampaignRecord>(record: T, edit: (draft: T) => void) {
  return changedFields(asShown(record), asShown(produce(record, edit))).map(
    ({ field, before, now }) => `${field}: ${before} → ${now}`,
  )
}

const ana = produce(newCharacter('ana', { weapons: [newWeapon({ name: 'Sabre' })] }), ({ traits }) => {
  traits.Prowess.specialties.push({ name: 'Swords', offset: 3, specialties: [] })
})

test('scores are told in full, as on the sheet, and a weapon as it is typed', () => {
  expect(
    told(ana, (draft) => {
      draft.traits.Prowess.specialties[0]!.offset = 5
      draft.skills.push({ name: 'fight', score: 0, specialties: [] })
      draft.weapons[0]!.wound = { base: 'fixed', value: 14 }
      draft.role = 'player'
    }),
  ).toEqual([
    'scores › Prowess(Swords): 13 → 15',
    'scores › fight: none → 0',
    'weapons › Sabre: STR+0 → STR+0/14',
    'role: Named NPC → Player character',
  ])
})

test('a kaiju’s two forms are told apart', () => {
  const kaiju = { ...ana, erupted: { traits: ana.traits, weapons: [], armor: ana.armor } }
  expect(
    told(
      kaiju,
      ({ erupted }) => void (erupted.traits = { ...ana.traits, Strength: { score: 38, specialties: [] } }),
    ),
  ).toEqual(['erupted form › scores › Strength: 10 → 38'])
})

test('house rules have the names of the settings page', () => {
  expect(
    told(newSettings(''), ({ rules }) => {
      rules.stunsStack = true
      rules.woundPenalty = 'sum'
    }),
  ).toEqual([
    'house rules › Special stuns add up: off → on',
    'house rules › Wound penalty: Worst wound only → Sum of all wounds',
  ])
})

test('a change of side names both sides', () => {
  const gate = newEncounter('gate', { roster: [newRosterEntry({ id: 'guard', name: 'Guard' }, 'foes')] })
  expect(
    told(gate, (draft) => {
      Object.assign(draft.roster[0]!, { sideId: 'party', count: 3 })
      draft.order = 'phased'
    }),
  ).toEqual([
    'roster › Guard › how many: 1 → 3',
    'roster › Guard › side: Foes → Party',
    'turn order: Standard → Phased',
  ])
})
