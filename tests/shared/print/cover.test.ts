import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry, type Encounter } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { fightFrom } from '@shared/fights/start-fight'
import { packSections } from '@shared/print/sections'
import { expect, test } from 'vitest'

const VEY = newCharacter('vey', { name: 'Lucan Vey' })
const campaignOf = (...encounters: Encounter[]) => new RecordSet([newSettings('Test'), VEY, ...encounters])
const meeting = (id: string, cover = {}) => newEncounter(id, { roster: [newRosterEntry(VEY, 'foes', cover)] })

function playerPack(...encounters: Encounter[]) {
  const pack = { noteIds: [], encounterIds: encounters.map(({ id }) => id) }
  return JSON.stringify(packSections(campaignOf(...encounters), pack, 'player'))
}

test('an NPC with no cover is named', () => {
  expect(playerPack(meeting('open'))).toContain('Lucan Vey')
})

test.each([{ alias: 'The Mask' }, { hidden: true }])(
  'one encounter’s cover holds on another’s sheet: %j',
  (cover) => {
    expect(playerPack(meeting('masked', cover), meeting('open'))).not.toContain('Lucan')
  },
)

test('an NPC who goes by another name in the fight has no card', () => {
  const encounter = meeting('open')
  const fight = fightFrom(encounter, campaignOf(), 1)
  fight.fighters[0]!.renamed = 'Hooded man'
  const pack = playerPack({ ...encounter, fight })
  expect([pack.includes('Hooded man'), pack.includes('Lucan')]).toEqual([true, false])
})
