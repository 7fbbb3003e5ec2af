import { newCharacter } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { outsidersObjection } from '@shared/fights/outsiders'
import { newWound } from '@shared/rules/injury'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { duel } from '../encounter/scene'

test('those outside a fight must outlast a healer’s stun as well as their minute', () => {
  const vitals = newVitals({ wounds: [{ ...newWound('special'), bleedsOutIn: 65 }] })
  const campaign = new RecordSet([newSettings('Test'), newCharacter('cy', { name: 'Cy', vitals })])
  const scene = duel({}, { vitals: { wounds: [newWound('special')] } })
  const objection = () =>
    outsidersObjection(campaign, scene.fight, { type: 'first-aid', fighterId: 'f1', patientId: 'f2' })
  expect(objection()).toBeNull()
  scene.do({ type: 'overrule', fighterId: 'f1', changes: { stunnedThrough: 4 } })
  expect(objection()).toBe('Outside this fight, Cy would bleed to death in that time.')
})
