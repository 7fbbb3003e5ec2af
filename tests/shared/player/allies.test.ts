import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { fightFrom } from '@shared/fights/start-fight'
import { fightView } from '@shared/player/fight-view'
import { Gate } from '@shared/player/gate'
import { expect, test } from 'vitest'

const PLAYERS = ['Ana', 'Bo', 'Cy']

test.each([
  [{ party: ['Ana', 'Bo', 'Mule'], foes: ['Cy', 'Witch', 'Wolf'] }, ['Ana', 'Bo', 'Mule']],
  [{ party: ['Ana', 'Bo'], scouts: ['Cy', 'Hound'], foes: ['Wolf'] }, ['Ana', 'Bo']],
  [{ party: ['Ana', 'Bo'], foes: ['Cy', 'Witch'] }, ['Ana', 'Bo']],
  [{ party: ['Ana'], foes: ['Bo'] }, ['Ana']],
  [{ foes: ['Wolf'], party: ['Ana', 'Mule', 'Hound'] }, ['Ana', 'Hound', 'Mule']],
  [{ party: ['Mule'], foes: ['Wolf'] }, []],
])('of %j, the players count as allies %j', (cast, allies) => {
  const lines = Object.entries(cast).flatMap(([side, names]: [string, string[]]) =>
    names.map((name) => ({
      side,
      character: newCharacter(name, { name, role: PLAYERS.includes(name) ? 'player' : 'named' }),
    })),
  )
  const encounter = newEncounter('e', {
    sides: Object.keys(cast).map((id) => ({ id, name: id })),
    roster: lines.map(({ character, side }) => newRosterEntry(character, side)),
  })
  const campaign = new RecordSet([newSettings('Test'), encounter, ...lines.map(({ character }) => character)])
  const { fighters } = fightView(
    campaign,
    encounter,
    fightFrom(encounter, campaign, 1),
    new Gate(campaign),
    () => undefined,
  )
  expect(fighters.flatMap(({ name, ally }) => (ally ? name : [])).sort()).toEqual(allies)
})
