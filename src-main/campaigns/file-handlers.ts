import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname, parse } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import type { Handlers } from '@shared/ipc/contract'
import { nothing } from '../files/faults'
import type { CampaignHost } from '../host'
import { EXTENSION, freePath } from './file-names'
import type { OpenCampaign } from './open-campaign'
import type { Queue } from './queue'
import { readWayBack } from './recovery'
import type { Switcher } from './switcher'

type FileCall =
  `campaign:${'new' | 'sample' | 'pick' | 'open' | 'recover' | 'move' | 'copy' | 'close' | 'forget'}`

/** The calls that make, choose and leave campaign files. A dialog is never awaited inside the queue. */
export function fileHandlers(
  host: CampaignHost,
  switcher: Switcher,
  queue: Queue,
  current: () => OpenCampaign,
): Handlers<FileCall> {
  async function askForPath(name: string, suffix?: string): Promise<string | null> {
    await mkdir(host.campaignsFolder, { recursive: true }).catch(nothing)
    const path = await host.pickCampaignPath(freePath(host.campaignsFolder, name, suffix))
    // The GM agreed to replace the file that they named, not one whose name we would complete.
    return path === null || path.endsWith(EXTENSION) ? path : freePath(dirname(path), basename(path))
  }

  const start = (records: CampaignRecord[], path?: string): Promise<boolean> =>
    queue(async () => {
      const { name } = settingsOf(new RecordSet(records))
      await switcher.create(path ?? freePath(host.campaignsFolder, name), [writeCampaign(records)])
      return true
    })

  return {
    'campaign:new': async ({ name, elsewhere }) => {
      const path = elsewhere ? await askForPath(name) : undefined
      return path !== null && start([newSettings(name)], path)
    },
    'campaign:sample': async () => start((await import('@shared/sample/sample-campaign')).sampleCampaign()),
    'campaign:pick': async () => {
      const path = await host.pickCampaign?.()
      return !!path && queue(() => switcher.open(path))
    },
    'campaign:open': (path) => {
      if (!switcher.recent.offered.some((offered) => offered.path === path))
        throw new Error('That is not one of the campaigns on offer.')
      return queue(() => switcher.open(path))
    },
    'campaign:forget': (path) => {
      switcher.recent.forget(path)
      return null
    },
    'campaign:recover': (backupId) =>
      queue(async () => {
        const { failed } = switcher
        if (!failed?.failure.ways.some(({ backup }) => (backup?.id ?? null) === backupId))
          throw new Error('That backup is not on offer.')
        const content = (await readWayBack(failed.home, backupId)).snapshot()
        const { dir, name } = parse(failed.home.path)
        const createIn = (folder: string): Promise<void> =>
          switcher.create(freePath(folder, name, ' (recovered)'), content, failed.home)
        const elsewhere = (): Promise<void> => createIn(host.campaignsFolder)
        await (existsSync(dir) ? createIn(dir).catch(elsewhere) : elsewhere())
        return true
      }),
    'campaign:move': async () => {
      const campaign = current()
      const path = await askForPath(settingsOf(campaign.lines).name)
      if (path !== null) await queue(() => switcher.move(campaign, path))
      return path !== null
    },
    'campaign:copy': async () => {
      const campaign = current()
      const path = await askForPath(settingsOf(campaign.lines).name, ' (copy)')
      return path && (await queue(() => switcher.write(path, campaign.lines.snapshot()))).path
    },
    'campaign:close': () =>
      queue(async () => {
        await switcher.checkNothingIsLost()
        await switcher.show(null)
        return null
      }),
  }
}
