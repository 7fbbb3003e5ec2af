import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { FORMAT_NAME, setAsideSchema } from '@shared/campaign/file/frame'
import { fileLineageSchema } from '@shared/campaign/file/lineage'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { RecordSet } from '@shared/campaign/record-set'
import { recordSchema } from '@shared/campaign/records'
import { ORDERS } from '@shared/encounter/fight'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange } from '@shared/fights/fight-change'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { everyKind, nextCommand } from './every-kind'

const PUBLISHED = 'docs/campaign.schema.json'
const FROZEN = 'tests/fixtures/format'
const read = (path: string) => readFileSync(path, 'utf8')

const fileSchema = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.literal(FORMAT_VERSION),
  records: z.array(recordSchema),
  setAside: z.array(setAsideSchema),
  lineage: fileLineageSchema.optional(),
})
const metadata = z.registry<z.GlobalMeta>().add(fileSchema, { title: 'Tarafore GM campaign' })
for (const option of recordSchema.options) metadata.add(option, { id: option.shape.kind.value })
const schema = z.toJSONSchema(fileSchema, { io: 'input', reused: 'ref', metadata })
/** Of the schema written out in full, which does not depend on how its parts are shared in the source. */
const fingerprint = `${createHash('sha256')
  .update(JSON.stringify(z.toJSONSchema(fileSchema, { io: 'input' })))
  .digest('hex')}\n`

if (process.env.FREEZE_FORMAT) {
  const setAside = [{ problem: 'The line is not valid JSON.', line: '{"kind":"note","id":"torn' }]
  mkdirSync(FROZEN, { recursive: true })
  writeFileSync(PUBLISHED, `${JSON.stringify(schema, null, 2)}\n`)
  writeFileSync(`${FROZEN}/v${FORMAT_VERSION}.schema.sha256`, fingerprint)
  writeFileSync(`${FROZEN}/v${FORMAT_VERSION}.tarafore`, writeCampaign(everyKind(), setAside))
}

test('the schema is the one frozen for this version: a change to it needs a migration', () => {
  const advice = 'See “Changing the format” in docs/developers/file-format.md'
  expect(schema, advice).toEqual(JSON.parse(read(PUBLISHED)))
  expect(fingerprint, advice).toBe(read(`${FROZEN}/v${FORMAT_VERSION}.schema.sha256`))
})

test('this version’s fixture holds every kind of record', () => {
  const { records } = readCampaign(read(`${FROZEN}/v${FORMAT_VERSION}.tarafore`))
  expect(new Set(records.map(({ kind }) => kind))).toEqual(
    new Set(recordSchema.options.map(({ shape }) => shape.kind.value)),
  )
})

describe.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
  'the frozen file of version %i',
  (version) => {
    const open = () => readCampaign(read(`${FROZEN}/v${version}.tarafore`))

    test('opens with nothing newly set aside', () => {
      expect(open()).toMatchObject({ version, setAside: [{ line: expect.stringContaining('torn') }] })
    })

    test.each(ORDERS)('S1: has a %s fight that goes on from its pending roll', (order) => {
      const campaign = new RecordSet(open().records)
      const encounter = campaign.get('encounter', `fight-${order}`)!
      const fight = fightOf(campaign, encounter)!
      expect(fight.steps).not.toEqual([])
      const { change } = fightChange(campaign, encounter, nextCommand(fight))
      expect(change?.put.slice(0, 2)).toMatchObject([{ kind: 'encounter' }, { kind: 'log' }])
    })
  },
)
