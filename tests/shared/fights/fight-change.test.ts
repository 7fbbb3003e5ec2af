import { newEncounter } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import { narrate } from '@shared/encounter/narrate'
import { labelOf, nameOf } from '@shared/encounter/roster'
import { upcoming } from '@shared/encounter/timeline'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange, type FightChange } from '@shared/fights/fight-change'
import { expect, test } from 'vitest'
import { Scene } from '../encounter/scene'

test('the log lists tied initiatives in the order that they act', () => {
  const scene = new Scene({ Ana: {}, Guard: { count: 30 } }, { asks: 'nobody' })
  const { change, encounter } = fightChange(
    new RecordSet(),
    newEncounter('e'),
    { type: 'next-round' },
    scene.fight,
  ) as Extract<FightChange, { events: unknown }>
  const fight = fightOf(new RecordSet(), encounter)!
  const { events } = change.put.find((record) => record.kind === 'log')!
  const order = upcoming(fight).map(({ fighter, at }) => `${labelOf(fight, fighter)} (${at})`)
  expect(narrate(events, (id) => nameOf(fight, id)).at(-1)!.text).toBe(`Initiative: ${order.join(', ')}.`)
})
