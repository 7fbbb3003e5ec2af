import { firstAidSeconds } from '@shared/encounter/tasks'
import { beginScene, sceneOf } from '@shared/fights/scene'
import { firstAidCaution, firstAidChance } from '@shared/party/first-aid'
import { newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'
import { person, World } from './world'

const bleeding = (bleedsOutIn: number) => ({ wounds: [{ ...newWound('special'), bleedsOutIn }] })
const STUN = { name: 'Stunned', modifier: 0, affects: 'everything', endsIn: 12, stuns: true } as const

test.each([
  [72, 'too late', 'Bo will bleed to death before it is done.'],
  [73, '45%', ''],
])(
  'a stunned healer’s time, odds and caution agree with the attempt, on a patient with %i s',
  (left, odds, caution) => {
    const world = new World(
      person('Ana', { conditions: [STUN] }, { skills: [{ name: 'First Aid', score: 13, specialties: [] }] }),
      person('Bo', bleeding(left)),
    )
    const [ana, bo] = [world.character('Ana'), world.character('Bo')]
    const { fight, helper, subject } = sceneOf(world, bo, ana)
    const seconds = firstAidSeconds(fight, helper, subject)
    expect([seconds, firstAidChance(fight, helper, subject), firstAidCaution(world, bo, seconds)]).toEqual([
      72,
      odds,
      caution,
    ])

    world.commit(
      beginScene(world, bo, { type: 'first-aid', helper: ana, noTime: false }, 1, world.newId).change!,
    )
    expect(world.character('Bo').vitals.down).toBe(caution ? 'dead' : null)
  },
)
