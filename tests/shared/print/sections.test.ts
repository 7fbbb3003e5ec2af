import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { fightFrom } from '@shared/fights/start-fight'
import { printedCharacters } from '@shared/print/sections'
import { newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'

test.each(['gm', 'player'] as const)(
  'a sheet printed in mid-fight for the %s has the fight’s wounds',
  (edition) => {
    const ana = newCharacter('ana', { name: 'Ana', role: 'player' })
    const encounter = newEncounter('brawl', { roster: [newRosterEntry(ana, 'party')] })
    const fight = fightFrom(encounter, new RecordSet([ana]), 1)
    fight.fighters[0]!.vitals.wounds.push(newWound('special'))
    const [printed] = printedCharacters(new RecordSet([ana, { ...encounter, fight }]), ['ana'], edition)
    expect(printed?.being).toMatchObject({ vitals: { wounds: [{ severity: 'special' }] } })
  },
)
