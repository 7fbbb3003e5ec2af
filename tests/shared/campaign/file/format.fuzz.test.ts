import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import { newNote } from '@shared/campaign/note'
import { newSettings } from '@shared/campaign/records'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { damages, FUZZ, FUZZ_TIMEOUT } from './damage'

const SAMPLE = writeCampaign(
  sampleCampaign().filter((record, index) => record.kind === 'settings' || index % 4 === 0),
)

test(
  'a damaged file is refused with a reason, or gives a campaign that saves and reads back the same',
  FUZZ_TIMEOUT,
  () => {
    fc.assert(
      fc.property(damages, fc.boolean(), (damage, salvage) => {
        let read
        try {
          read = readCampaign(damage(Buffer.from(SAMPLE)).toString(), { salvage })
        } catch (error) {
          return void expect(error).toBeInstanceOf(UnreadableCampaign)
        }
        expect(readCampaign(writeCampaign(read.records, read.setAside))).toEqual(read)
      }),
      FUZZ,
    )
  },
)

test('any text survives the file', FUZZ_TIMEOUT, () => {
  const hostile = fc.constantFrom(
    '\n],"setAside":[]}',
    '\0'.repeat(20),
    '\ud800',
    '\u2028',
    '__proto__',
    '\\"',
  )
  const text = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), hostile)
  fc.assert(
    fc.property(text, text, (id, body) => {
      const records = [newSettings(body), newNote(id, { body })]
      const setAside = [{ problem: body, line: body }]
      const saved = Buffer.from(writeCampaign(records, setAside)).toString()
      expect(readCampaign(saved)).toMatchObject({ records, setAside })
    }),
    FUZZ,
  )
})

test('any JSON in place of a record is kept aside, and the rest is read', FUZZ_TIMEOUT, () => {
  const { records } = readCampaign(SAMPLE)
  fc.assert(
    fc.property(fc.json(), (line) => {
      expect(readCampaign(SAMPLE.replace('[\n', () => `[\n${line},\n`))).toMatchObject({
        records,
        setAside: [{ line }],
      })
    }),
    { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 3) },
  )
})
