import { readFileSync } from 'node:fs'
import type { Encounter } from '@shared/campaign/encounter'
import { readCampaign } from '@shared/campaign/file/format'
import { RecordSet } from '@shared/campaign/record-set'
import { changeSchema } from '@shared/campaign/records'
import type { Fight } from '@shared/encounter/fight'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange } from '@shared/fights/fight-change'
import { historyOf } from '@shared/party/history'
import { expect, test } from 'vitest'
import { nextCommand } from './every-kind'

const TEXT = readFileSync('tests/fixtures/format/four-fights.tarafore', 'utf8')
const released = () => JSON.parse(TEXT)

function open(text = TEXT) {
  const { records, setAside } = readCampaign(text)
  expect(setAside).toEqual([])
  const campaign = new RecordSet(records)
  return { campaign, named: (name: string) => campaign.all('character').find((each) => each.name === name)! }
}

test('each character takes the state that format 1 showed, and keeps their secrets', () => {
  const { named } = open()
  for (const name of ['Tobias Wren', 'Mags Dunmore', 'Lucan Vey'])
    expect(named(name).vitals.wounds, name).toMatchObject([{ severity: 'basic' }])
  expect(named('Lucan Vey')).toMatchObject({ alias: 'The Man in Grey', secret: false })
  expect(named('The Wet Deacon').secret).toBe(true)
})

test('what another fight held differently is a line of history', () => {
  const { campaign, named } = open()
  const lines = historyOf(campaign.all('history'), named('Tobias Wren').id).map(({ text }) => text)
  expect(lines).toContainEqual(expect.stringMatching(/ had them as: unhurt; Karma \d/))
})

test('each of the four fights resumes at its step, and plays on', () => {
  const { campaign } = open()
  const running = released().records.filter(({ fight }: Encounter) => fight && !fight.over)
  expect(running).toHaveLength(4)
  const placeOf = ({ round, count, actingId, generator, steps }: Fight) => [
    round,
    count,
    actingId,
    generator,
    steps.map((step) => [step.type, 'by' in step && step.by, 'dice' in step && step.dice]),
  ]
  for (const { id, fight } of running)
    expect(placeOf(fightOf(campaign, campaign.get('encounter', id)!)!)).toEqual(placeOf(fight))
  for (const { id } of running)
    for (let turn = 0; turn < 10; turn++) {
      const encounter = campaign.get('encounter', id)!
      const { change, refusal } = fightChange(campaign, encounter, {
        ...nextCommand(fightOf(campaign, encounter)!),
        force: true,
      })
      expect(refusal).toBeUndefined()
      campaign.apply(changeSchema.parse(change))
    }
})

test('the range and cover of a shot that is under way become the fight’s', () => {
  const file = released()
  const { id, fight } = file.records.find(({ fight }: Encounter) => fight?.order === 'standard')
  const action = {
    type: 'attack',
    targetId: 'f2',
    weapon: 'Pistol',
    style: 'standard',
    range: 'long',
    cover: 2,
  }
  fight.interrupted = [{ fighterId: 'f1', action, together: [] }]
  const migrated = open(JSON.stringify(file)).campaign.get('encounter', id)!.fight!
  expect(migrated.ranges).toContainEqual({ between: ['f1', 'f2'], range: 'long' })
  expect(migrated.covers).toContainEqual({ shooterId: 'f1', targetId: 'f2', cover: 2 })
})
