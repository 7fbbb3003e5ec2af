import { newCharacter } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import { giveFirstAid } from '@shared/party/first-aid'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'

const bleeding = (name: string, bleedsOutIn: number) =>
  newCharacter(name, { name, vitals: newVitals({ wounds: [{ severity: 'special', bleedsOutIn }] }) })

test.each([
  [60, ['Bo is still bleeding.', 'Ana bleeds to death.']],
  [61, ['Bo has stopped bleeding.']],
])('a healer with %i seconds to live must outlast the minute', (left, news) => {
  const [healer, patient] = [bleeding('Ana', left), bleeding('Bo', 600)]
  let made = 0
  const aid = { healer, patient, success: true, seconds: 60 }
  expect(giveFirstAid(new RecordSet([healer, patient]), aid, () => `id${made++}`).news).toEqual(news)
})
