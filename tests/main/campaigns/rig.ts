import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { newCharacter } from '@shared/campaign/character'
import { logId } from '@shared/campaign/encounter'
import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { newSettings, type CampaignRecord, type Change } from '@shared/campaign/records'
import type { BackupReason, DeskView } from '@shared/ipc/campaign-calls'
import { onTestFinished } from 'vitest'
import { createDesk } from '../../../src-main/campaigns/desk'
import type { Desk } from '../../../src-main/campaigns/desk-contract'

export const npc = (name: string, fields = {}) => newCharacter(name.toLowerCase(), { name, ...fields })

export const log = (encounterId: string, index: number): CampaignRecord => ({
  kind: 'log',
  id: logId(encounterId, index),
  encounterId,
  round: 1,
  names: [],
  unseen: [],
  events: [],
})

export const namesIn = (records: readonly CampaignRecord[]) =>
  records.flatMap((record) => (record.kind === 'character' ? record.name : [])).sort()

/** A desk on real files in a temporary folder, with one campaign file of Ana and Bo. */
export class Rig {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'tarafore-desk-')))
  readonly data = join(this.folder, 'data')
  readonly campaigns = join(this.folder, 'campaigns')
  readonly file = join(this.campaigns, 'Saga.tarafore')
  readonly news: string[] = []
  /** What the GM picks in the next dialog. */
  picked: string | null = null
  hasDialogs = true
  desk!: Desk

  constructor(records: CampaignRecord[] = [npc('Ana'), npc('Bo')]) {
    mkdirSync(this.campaigns)
    this.writeFile(records)
    onTestFinished(async () => {
      await this.desk?.close()
      rmSync(this.folder, { recursive: true, force: true })
    })
  }

  get call() {
    return this.desk.handlers
  }

  get names() {
    return namesIn(this.desk.campaign()!.all('character'))
  }

  get savedNames() {
    return namesIn(readCampaign(this.text).records)
  }

  get text() {
    return readFileSync(this.file, 'utf8')
  }

  /** The first campaign's folder among the app's data. */
  get home() {
    return join(this.data, 'saved', readdirSync(join(this.data, 'saved'))[0]!)
  }

  writeFile(records: CampaignRecord[], path = this.file) {
    writeFileSync(path, writeCampaign([newSettings('Saga'), ...records]))
  }

  async launch(path: string | null = this.file): Promise<DeskView> {
    const pick = async () => this.picked
    this.desk = createDesk({
      dataFolder: this.data,
      campaignsFolder: this.campaigns,
      pickCampaign: this.hasDialogs ? pick : undefined,
      pickCampaignPath: pick,
      tell: (name) => void this.news.push(name),
    })
    this.desk.launch(path)
    return this.view()
  }

  async view() {
    return this.call['campaign:current'](null)
  }

  async warnings() {
    return (await this.view()).campaign!.status.warnings
  }

  async restart() {
    await this.desk.close()
    return this.launch(null)
  }

  /** Leaves the disk exactly as it is now, as a power cut would. */
  async crash() {
    const frozen = `${this.folder}-frozen`
    cpSync(this.folder, frozen, { recursive: true })
    await this.desk.close()
    rmSync(this.folder, { recursive: true })
    cpSync(frozen, this.folder, { recursive: true })
    rmSync(frozen, { recursive: true })
  }

  async put(...put: CampaignRecord[]) {
    return this.call['campaign:change']({ put, remove: [] })
  }

  async remove(...remove: string[]) {
    return this.call['campaign:change']({ put: [], remove })
  }

  async backup(reason: BackupReason | 'copy') {
    return (await this.call['backups:list'](null)).find((backup) => backup.reason === reason)!
  }

  async backupText(reason: BackupReason) {
    return readFileSync(join(this.home, 'backups', (await this.backup(reason)).id), 'utf8')
  }

  async namesInBackup(reason: BackupReason) {
    return namesIn(readCampaign(await this.backupText(reason)).records)
  }

  async restore(id: string, ids: string[] | null) {
    const change = JSON.parse(await this.call['backups:restoring']({ id, ids })) as Change
    await this.call['campaign:change'](change)
  }
}

export async function opened(records?: CampaignRecord[]) {
  const rig = new Rig(records)
  await rig.launch()
  return rig
}
