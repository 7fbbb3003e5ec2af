import type { CampaignReader } from '@shared/campaign/records'
import type { CAMPAIGN_CALLS, RecentCampaign } from '@shared/ipc/campaign-calls'
import type { Handlers } from '@shared/ipc/contract'
import type { PictureKeeper } from './picture-keeper'

/** The one open campaign and the way to others, as a host sees it. */
export interface Desk {
  handlers: Handlers<keyof typeof CAMPAIGN_CALLS>
  pictures: PictureKeeper
  /** Begins opening this file, or else the last one used, while the window loads. */
  launch(path: string | null): void
  /** Opens a file that the system or the GM named, and tells the window. */
  open(path: string): Promise<void>
  recent(): RecentCampaign[]
  /** The open campaign, portraits included. */
  campaign(): CampaignReader | null
  /** Tells the open campaign from any other, even a copy. */
  key(): string | null
  /** Calls back after each change, and when another campaign opens. */
  watch(listener: () => void): void
  /** Brings the file up to date: on blur, sleep and shutdown. */
  flush(): Promise<void>
  close(): Promise<void>
}
