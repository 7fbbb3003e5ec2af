import { newCharacter, type Character } from '@shared/campaign/character'
import { presentFormOf } from '@shared/campaign/present-form'
import { newSheet } from '@shared/rules/sheet'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'

const { traits, weapons, armor } = newSheet()
const vitals = newVitals({ eruption: { steeredBy: 'gm', burnsIn: 300 } })
const look = (fields: Partial<Character>) =>
  presentFormOf(
    newCharacter('ana', {
      name: 'Ana',
      portraitId: 'face',
      erupted: { traits, weapons, armor },
      eruptedAs: { name: 'Old Smoke', portraitId: 'maw', secret: false },
      ...fields,
    }),
  )

test('a character has their kaiju’s name and face only while they are that kaiju', () => {
  const small = { name: 'Ana', portraitId: 'face', isKaiju: false }
  expect(look({})).toEqual(small)
  expect(look({ vitals })).toEqual({ name: 'Old Smoke', portraitId: 'maw', isKaiju: true })
  expect(look({ vitals, manifestation: 'summoned' })).toEqual(small)
})
