import { randomUUID } from 'node:crypto'
import type { GmTab } from './gm-tab'
import type { SiteFile } from './site'

const HEADERS = { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' }

/** Files that the GM's tab has been told to download. Each can be fetched once. */
export class Downloads {
  private readonly waiting = new Map<string, SiteFile['body']>()

  constructor(private readonly tab: GmTab) {}

  start(fileName: string, body: SiteFile['body']): void {
    const url = `downloads/${randomUUID()}`
    this.waiting.set(url, body)
    this.tab.send({ type: 'download', fileName, url })
  }

  take(path: string): SiteFile | null {
    const body = this.waiting.get(path)
    this.waiting.delete(path)
    return body ? { body, headers: HEADERS } : null
  }
}
