import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { sampleCampaign } from '@shared/campaign/sample'
import { writeFileSync } from 'atomically'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CampaignHost } from '../host'
import type { Desk, RecentCampaign } from './desk-contract'

export function createDesk(host: CampaignHost): Desk {
  const lastFile = join(host.dataFolder, 'last-campaign')
  const listeners: (() => void)[] = []
  let current: { path: string; set: RecordSet; byId: Map<string, CampaignRecord> } | null = null

  const recent = (): RecentCampaign[] =>
    current ? [{ name: settingsOf(current.set).name, path: current.path }] : []
  function open(path: string): true {
    const { records } = readCampaign(readFileSync(path, 'utf8'))
    current = {
      path,
      set: new RecordSet(records),
      byId: new Map(records.map((record) => [record.id, record])),
    }
    writeFileSync(lastFile, path)
    for (const listener of listeners) listener()
    return true
  }
  function create(records: CampaignRecord[]): true {
    const path = join(host.campaignsFolder, `Campaign ${Date.now()}.tarafore`)
    writeFileSync(path, writeCampaign(records))
    return open(path)
  }

  return {
    handlers: {
      'campaign:current': () => ({
        campaign: current && {
          key: current.path,
          path: current.path,
          records: JSON.stringify([...current.byId.values()]),
        },
        recent: recent(),
        canPick: host.pickCampaign !== undefined,
      }),
      'campaign:new': ({ name }) => create([newSettings(name)]),
      'campaign:sample': () => create(sampleCampaign()),
      'campaign:pick': async () => {
        const path = await host.pickCampaign?.()
        return path ? open(path) : false
      },
      'campaign:open': (path) => recent().some((offered) => offered.path === path) && open(path),
      'campaign:close': () => (current = null),
      'campaign:change': (change) => {
        if (!current) throw new Error('No campaign is open.')
        current.set.apply(change)
        for (const id of change.remove) current.byId.delete(id)
        for (const record of change.put) current.byId.set(record.id, record)
        writeFileSync(current.path, writeCampaign(current.byId.values()))
        for (const listener of listeners) listener()
        return null
      },
      'portrait:get': (id) => current?.set.get('portrait', id)?.dataUrl ?? null,
    },
    launch(path) {
      const chosen = path ?? (existsSync(lastFile) ? readFileSync(lastFile, 'utf8') : null)
      if (chosen && existsSync(chosen)) open(chosen)
    },
    open(path) {
      open(path)
      host.tell('campaign:replaced', null)
      return Promise.resolve()
    },
    recent,
    campaign: () => current?.set ?? null,
    watch: (listener) => void listeners.push(listener),
    flush: () => Promise.resolve(),
    close: () => Promise.resolve(),
  }
}
