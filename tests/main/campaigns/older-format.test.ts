import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { ownLayoutVersion } from '@shared/campaign/file/frame'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import type { CampaignRecord } from '@shared/campaign/records'
import { expect, test } from 'vitest'
import { homeOf } from '../../../src-main/campaigns/home'
import { recordsOf } from './computers'
import { namesIn, npc, opened, Rig } from './rig'

const KILLED = 'tests/fixtures/format/killed'
const IN_FILE = readFileSync(`${KILLED}/Saga.tarafore`, 'utf8')
const WITH_JOURNAL = readFileSync(`${KILLED}/reopened.tarafore`, 'utf8')
const BASIC_WOUND = [{ severity: 'basic', bleedsOutIn: null }]

const byId = (records: CampaignRecord[]) => Object.fromEntries(records.map((record) => [record.id, record]))
const recordsIn = (text: string) => byId(readCampaign(text).records)
const woundsOfAna = (rig: Rig) => rig.desk.campaign()!.get('character', 'ana')!.vitals.wounds

async function afterKill(file = IN_FILE) {
  const rig = new Rig()
  writeFileSync(rig.file, file)
  cpSync(`${KILLED}/saved`, (await homeOf(rig.file, rig.data)).folder, { recursive: true })
  return rig
}

function loseLocalCopy(rig: Rig) {
  for (const name of readdirSync(rig.home)) if (name.startsWith('copy-')) rmSync(join(rig.home, name))
}

function damageJournalStart(rig: Rig) {
  const path = join(rig.home, 'journal')
  writeFileSync(path, readFileSync(path, 'utf8').replace('"start"', '"st'))
}

async function expectSaved(rig: Rig, text: string) {
  await rig.restart()
  expect(await rig.warnings()).toEqual([])
  expect(ownLayoutVersion(rig.text)).toBe(FORMAT_VERSION)
  expect(recordsIn(rig.text)).toEqual(recordsIn(text))
}

test('S5: a format-1 file is backed up, and then migrated once, though the app crashes', async () => {
  const rig = new Rig()
  writeFileSync(rig.file, WITH_JOURNAL)
  await rig.launch()
  expect(await rig.backupText('migration')).toBe(WITH_JOURNAL)
  await rig.crash()
  await rig.launch()
  await expectSaved(rig, WITH_JOURNAL)
})

test.each([
  ['as it was left', () => {}],
  ['without its local copy', loseLocalCopy],
  ['with its first line damaged', damageJournalStart],
])('S5: a format-1 journal left by a kill, %s, is replayed and then migrated', async (_, harm) => {
  const rig = await afterKill()
  harm(rig)
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy'])
  expect(rig.desk.campaign()!.all('note')).toEqual([])
  expect(woundsOfAna(rig)).toEqual(BASIC_WOUND)
  expect(await rig.backupText('migration')).toBe(IN_FILE)
  await rig.crash()
  await rig.launch()
  await expectSaved(rig, WITH_JOURNAL)
})

test('a format-1 journal brings back a campaign whose file is gone', async () => {
  const rig = await afterKill()
  rmSync(rig.file)
  const { failure } = await rig.launch()
  expect(failure!.ways.map(({ backup }) => backup?.reason)).toEqual(['last-saved', 'asked'])
  await rig.call['campaign:recover'](failure!.ways[0]!.backup!.id)
  expect(woundsOfAna(rig)).toEqual(BASIC_WOUND)
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy'])
})

test.each([
  ['its local copy', () => {}],
  ['no local copy', loseLocalCopy],
])('a format-1 journal with %s is merged with a file that another computer has migrated', async (_, harm) => {
  const theirs = writeCampaign([...readCampaign(IN_FILE).records, npc('Di')])
  const rig = await afterKill(theirs)
  harm(rig)
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Di'])
  expect(JSON.stringify(recordsOf(rig))).toContain(JSON.stringify(BASIC_WOUND))
  expect(await rig.backupText('theirs')).toBe(theirs)
})

test('changes made since a migration are not migrated again with a file that they never reached', async () => {
  const rig = new Rig()
  writeFileSync(rig.file, IN_FILE)
  await rig.launch()
  const di = npc('Di', { secret: true, alias: 'A voice' })
  await rig.put(di)
  await rig.crash()
  loseLocalCopy(rig)
  await rig.launch()
  await expectSaved(rig, writeCampaign([...readCampaign(IN_FILE).records, di]))
})

test('a format-1 backup is compared and restored as it is once migrated', async () => {
  const rig = await afterKill()
  await rig.launch()
  const { id } = await rig.backup('asked')
  const differences = await rig.call['backups:compare'](id)
  expect(Object.fromEntries(differences.map(({ name, since }) => [name, since]))).toEqual({
    Ana: 'changed',
    Cy: 'added',
    'The ford': 'changed',
    'The inn': 'deleted',
  })
  await rig.restore(id, null)
  expect(woundsOfAna(rig)).toEqual([])
  await expectSaved(rig, IN_FILE)
})

test('a format-1 file that arrives from outside is backed up and migrated', async () => {
  const rig = await opened()
  writeFileSync(rig.file, WITH_JOURNAL)
  await rig.desk.flush()
  expect(await rig.backupText('migration')).toBe(WITH_JOURNAL)
  await rig.desk.close()
  expect(ownLayoutVersion(rig.text)).toBe(FORMAT_VERSION)
  expect(namesIn(readCampaign(rig.text).records)).toEqual(['Ana', 'Bo', 'Cy'])
})
