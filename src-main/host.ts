import type { News } from '@shared/ipc/contract'

/** What the campaign handlers need from whatever runs them: Electron, or the browser fallback. */
export interface CampaignHost {
  /** Journals, locks, backups and the list of recent campaigns live here, out of a sync tool's reach. */
  dataFolder: string
  /** Where a new campaign goes unless the GM picks another place. */
  campaignsFolder: string
  /** Asks the GM for a campaign file; null where they cancel. Absent in the fallback, which has no dialogs. */
  pickCampaign?(): Promise<string | null>
  /** Asks the GM where to write a campaign file; null where they cancel. */
  pickCampaignPath(suggestedPath: string): Promise<string | null>
  /** Only in the fallback: hands the GM a file through their browser. */
  download?(fileName: string, chunks: AsyncIterable<Uint8Array>): void
  tell<N extends keyof News>(name: N, news: News[N]): void
}
