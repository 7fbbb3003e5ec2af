import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { previewIdOf, type Picture, type StoredPicture } from '@shared/campaign/picture'
import type { Handlers } from '@shared/ipc/contract'
import type { PICTURE_CALLS, PictureStatus } from '@shared/ipc/picture-calls'
import { isSame } from '@shared/same'
import { causeOf, failAs, nothing } from '../files/faults'
import type { CampaignHost } from '../host'
import {
  filesIn,
  keptPicturesPath,
  newPictureFolder,
  readPicture,
  sizeIn,
  storePicture,
  writePicture,
} from '../pictures/picture-files'
import type { OpenCampaign } from './open-campaign'
import { folderOf, type PictureFiles } from './picture-copies'
import { newQueue } from './queue'

/** How soon to look again for pictures that a sync tool may be bringing. */
const LOOK_AGAIN_MS = 3000

/** Keeps each of the open campaign's pictures in two places, its folder and the app's data, and fills either from the other. */
export class PictureKeeper {
  private readonly queue = newQueue()
  /** Its own, so that adding a picture never waits for hundreds to be copied. */
  private readonly storing = newQueue()
  private readonly kept: string
  private tended: readonly Picture[] | undefined
  private told: PictureStatus | undefined
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly host: CampaignHost,
    private readonly open: () => OpenCampaign | null,
  ) {
    this.kept = keptPicturesPath(host.dataFolder)
  }

  readonly handlers: Handlers<keyof typeof PICTURE_CALLS> = {
    'pictures:store': ({ key, name, base64 }) => {
      if (key !== this.current().home.key) throw new Error('Another campaign has been opened.')
      return this.store(name, Buffer.from(base64, 'base64'))
    },
    'pictures:status': () => this.tend(this.current()),
    'pictures:tidy': (released) => {
      const campaign = this.current()
      return this.queue(() => this.tidy(campaign, released)).catch(failAs('Some pictures were not removed.'))
    },
  }

  /** Once this answers, the bytes outlast a crash. */
  store(name: string, bytes: Buffer): Promise<StoredPicture> {
    const campaign = this.current()
    return this.storing(() => this.storeIn(campaign, name, bytes))
  }

  private async storeIn(campaign: OpenCampaign, name: string, bytes: Buffer): Promise<StoredPicture> {
    const stored = await storePicture(this.kept, name, bytes).catch((error: unknown) => {
      throw new Error(causeOf(error), { cause: error })
    })
    const folder = folderOf(campaign)
    // A folder that cannot take it now is reported, and filled later, by `tend`.
    if ((await sizeIn(folder, stored.file)) !== stored.bytes)
      await writePicture(folder, stored.file, bytes).catch(nothing)
    return stored
  }

  async read(file: string, campaign = this.open()): Promise<Buffer<ArrayBuffer> | null> {
    return campaign && readPicture([this.kept, folderOf(campaign)], file)
  }

  /** The original bytes of each of a campaign's pictures that can be found, one at a time. */
  async *filesOf(campaign: OpenCampaign): PictureFiles {
    for (const file of new Set(campaign.lines.all('picture').map((picture) => picture.file))) {
      const bytes = await this.read(file, campaign)
      if (bytes) yield [file, bytes]
    }
  }

  copyTo(folder: string, campaign: OpenCampaign): Promise<void> {
    return this.queue(async () => {
      for await (const [file, bytes] of this.filesOf(campaign))
        if ((await sizeIn(folder, file)) !== bytes.length) await writePicture(folder, file, bytes)
    })
  }

  /** Call it after any change, and when another campaign opens. It costs nothing unless the pictures differ. */
  notice(): void {
    const campaign = this.open()
    const pictures = campaign?.lines.all('picture')
    if (pictures === this.tended) return
    this.tended = pictures
    if (!campaign || !pictures?.length) return
    if (!campaign.lines.byId.has('picture-folder'))
      void campaign.change({ put: [newPictureFolder(campaign.home.path)], remove: [] })
    void this.settle()
  }

  /** Resolves once all that can be copied has been. */
  async settle(): Promise<void> {
    const campaign = this.open()
    if (campaign?.lines.all('picture').length) await this.tend(campaign)
  }

  /** Call it once the campaign has closed, which cuts any copying short. */
  stop(): Promise<void> {
    return this.queue(() => Promise.resolve(clearTimeout(this.timer)))
  }

  private current(): OpenCampaign {
    const campaign = this.open()
    if (!campaign) throw new Error('No campaign is open.')
    return campaign
  }

  private tend(campaign: OpenCampaign): Promise<PictureStatus> {
    return this.queue(async () => {
      const status = await this.fill(campaign)
      if (campaign !== this.open()) return status
      if (!isSame(status, this.told)) this.host.tell('pictures:status', (this.told = status))
      clearTimeout(this.timer)
      if (status.missing > 0 || status.problem)
        this.timer = setTimeout(() => void this.settle(), LOOK_AGAIN_MS).unref()
      return status
    })
  }

  private async fill(campaign: OpenCampaign): Promise<PictureStatus> {
    const folder = folderOf(campaign)
    const status: PictureStatus = { folder: basename(folder), missing: 0, problem: null, withoutPreview: [] }
    const sizes = new Map(campaign.lines.all('picture').map(({ file, bytes }) => [file, bytes]))
    for (const [file, size] of sizes) {
      if (campaign !== this.open()) break
      const [isInFolder, isKept] = await Promise.all(
        [folder, this.kept].map(async (place) => (await sizeIn(place, file)) === size),
      )
      const bytes = isInFolder === isKept ? null : await readPicture([isKept ? this.kept : folder], file)
      if (!bytes && !(isInFolder && isKept)) {
        status.missing++
        continue
      }
      if (!campaign.lines.byId.has(previewIdOf(file))) status.withoutPreview.push(file)
      if (!bytes) continue
      await writePicture(isKept ? folder : this.kept, file, bytes).catch((error: unknown) => {
        const place = isKept ? `the folder “${status.folder}”` : 'this computer’s backups'
        status.problem = `Some pictures cannot be copied to ${place}. ${causeOf(error)}`
      })
    }
    return status
  }

  /** A file that this computer has never kept may have arrived ahead of the change that uses it, and so it stays. */
  private async tidy(campaign: OpenCampaign, released: string[]): Promise<{ count: number; bytes: number }> {
    const folder = folderOf(campaign)
    const named = new Set(campaign.lines.all('picture').map(({ file }) => file))
    const removed = { count: 0, bytes: 0 }
    for (const file of (await filesIn(folder)).filter((each) => !named.has(each))) {
      let bytes = await readPicture([this.kept], file)
      if (!bytes && released.includes(file)) {
        bytes = await readPicture([folder], file)
        if (bytes) await writePicture(this.kept, file, bytes)
      }
      if (!bytes) continue
      await rm(join(folder, file))
      removed.count++
      removed.bytes += bytes.length
    }
    return removed
  }
}
