import { previewIdOf } from '@shared/campaign/picture'
import type { CampaignReader } from '@shared/campaign/records'
import type { Handlers } from '@shared/ipc/contract'
import { pictureAt } from '@shared/pictures/addresses'
import type { CampaignHost } from '../host'
import { unlessAborted } from '../print/page-setup'
import type { ScalePicture } from '../print/printer'

/** Has the GM's window scale the pictures of a PDF, as the main process cannot decode them. */
export class PrintPictures {
  private readonly waiting = new Map<number, (dataUrl: string | null) => void>()
  private readonly rough = new WeakSet<AbortSignal>()
  private lastTicket = 0

  constructor(private readonly host: CampaignHost) {}

  readonly answer: Handlers['pdf:scaled'] = ({ ticket, dataUrl }) => {
    this.waiting.get(ticket)?.(dataUrl)
    return null
  }

  /** Whether the job with this signal had more pictures than it would scale. */
  isRough(signal: AbortSignal): boolean {
    return this.rough.has(signal)
  }

  /** For one job. After the first `sharp` pictures, and for one that is missing, its preview stands in. */
  scaler(campaign: CampaignReader, signal: AbortSignal, sharp = Infinity): ScalePicture {
    let count = 0
    return async (source, most) => {
      const file = pictureAt(source)?.file
      const standIn = file ? campaign.get('portrait', previewIdOf(file))?.dataUrl : source
      if (++count > sharp && file && standIn) {
        this.rough.add(signal)
        return standIn
      }
      const ticket = ++this.lastTicket
      const answered = new Promise<string | null>((resolve) => this.waiting.set(ticket, resolve))
      this.host.tell('pdf:scale', { ticket, source, most })
      const scaled = await unlessAborted(answered, signal).finally(() => this.waiting.delete(ticket))
      return scaled ?? standIn ?? null
    }
  }
}
