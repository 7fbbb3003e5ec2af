import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { namesLetSlip } from '@shared/player/secrets'
import { expect, test } from 'vitest'
import { secretRecords } from '../../fixtures/secret-fight'

test.each([
  ['Meet [[Voss]], [[Nightjar]] and [[Nightjar|a friend]].', []],
  ['Ana, a guard and the Vossian fleet.', []],
  ['Signed, **VOSS**.', ['Voss']],
  ['Tonight: [[Nightjar strikes]].', ['Nightjar']],
])('the names that a handout lets slip: %s', (body, names) => {
  const handout = newNote('poster', { category: 'handout', body })
  expect(namesLetSlip([handout], new RecordSet(secretRecords()))).toEqual(names)
})
