import type { Warning } from '@shared/ipc/campaign-calls'
import { join } from 'node:path'
import { z } from 'zod'
import { remembered, type Remembered } from '../remembered'

const REMEMBERED_DISMISSALS = 200

/** What is wrong with one campaign now. News can be dismissed for good; the rest lasts until it is put right. */
export class Warnings {
  onChange = (): void => {}
  private readonly byId = new Map<string, Warning>()
  private readonly file: Remembered<string[]>
  private dismissed: string[]

  constructor(folder: string) {
    this.file = remembered(join(folder, 'dismissed.json'), z.array(z.string()))
    this.dismissed = this.file.read() ?? []
  }

  get all(): Warning[] {
    return [...this.byId.values()]
  }

  get(id: string): Warning | undefined {
    return this.byId.get(id)
  }

  set(warning: Warning): void {
    if (this.dismissed.includes(warning.id)) return
    if (JSON.stringify(this.byId.get(warning.id)) === JSON.stringify(warning)) return
    this.byId.set(warning.id, warning)
    this.onChange()
  }

  /** Clears every warning whose id starts so. */
  clear(start: string): void {
    for (const id of this.byId.keys()) if (id.startsWith(start) && this.byId.delete(id)) this.onChange()
  }

  dismiss(id: string): void {
    if (this.byId.get(id)?.kind !== 'news') return
    this.byId.delete(id)
    this.onChange()
    this.dismissed = [...this.dismissed, id].slice(-REMEMBERED_DISMISSALS)
    this.file.write(this.dismissed)
  }
}
