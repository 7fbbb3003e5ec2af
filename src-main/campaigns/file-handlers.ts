import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname, parse } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import type { Handlers } from '@shared/ipc/contract'
import { failAs, nothing } from '../files/faults'
import type { CampaignHost } from '../host'
import { pictureFolderPath } from '../pictures/picture-files'
import { EXTENSION, freePath } from './file-names'
import type { OpenCampaign } from './open-campaign'
import { folderOf, withOwnFolder, zipOfCopy } from './picture-copies'
import type { PictureKeeper } from './picture-keeper'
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
  pictures: PictureKeeper,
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
        const content = (await readWayBack(failed.home, backupId)).copy().snapshot()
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
      if (path === null) return false
      await queue(() => switcher.move(campaign, path))
      // What fails here is tried again, and reported, as for any campaign whose folder lacks pictures.
      await pictures.copyTo(folderOf(current()), campaign).catch(nothing)
      return true
    },
    'campaign:copy': async () => {
      const campaign = current()
      const path = await askForPath(settingsOf(campaign.lines).name, ' (copy)')
      if (path === null) return null
      const copy = withOwnFolder(campaign, path)
      const text = copy.snapshot()
      if (host.download && copy.all('picture').length > 0) {
        const zipName = `${parse(path).name}.zip`
        host.download(zipName, await zipOfCopy(path, copy, text, pictures.filesOf(campaign)))
        return zipName
      }
      const home = await queue(() => switcher.write(path, text))
      await pictures
        .copyTo(pictureFolderPath(home.path, copy), campaign)
        .catch(failAs('The copy lacks some of its pictures.'))
      return home.path
    },
    'campaign:close': () =>
      queue(async () => {
        await switcher.checkNothingIsLost()
        await switcher.show(null)
        return null
      }),
  }
}
