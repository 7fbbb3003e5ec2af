import { expect, test } from 'vitest'
import { zoneOdds } from '../../../src-renderer/encounters/map/zone-odds'
import type { Aim } from '../../../src-renderer/encounters/turn/use-aim'
import { POWERS, Scene } from '../../shared/encounter/scene'

const scene = new Scene(
  {
    Ana: { nature: 'kaiju', zoneId: 'Yard', powers: POWERS, vitals: { primal: 2 } },
    Bo: { zoneId: 'Quay' },
    Cy: { zoneId: 'Quay' },
  },
  { map: 'Yard - Lane - Quay' },
).round({ Ana: 15, Bo: 9, Cy: 8 })
const from = (zone: string, weapon: string) =>
  zoneOdds(scene.fight, { choosing: true, target: scene.get('Bo'), chosen: { weapon } } as Aim, zone)

test('pointing at a zone gives the odds of a power, in the terms of what it does', () => {
  expect(from('Lane', 'Blaze')).toMatch(/^\d+% hit · \d+% wound on Bo, with 1 more in the way$/)
  expect(from('Lane', 'Fog')).toMatch(/^\d+% hit on Bo, with 1 more in the way$/)
  expect(from('Lane', 'Ward')).toBe('no roll on Bo')
  expect(parseInt(from('Lane', 'Fog'))).toBeGreaterThan(parseInt(from('Yard', 'Fog')))
})
