import { copyFile, link, mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { BACKUP_REASONS, type Backup, type BackupReason } from '@shared/ipc/campaign-calls'
import { stage, sweepTemporaries, type Content } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { newQueue } from './queue'
import { thin } from './thinning'

/** Such as `2026-03-14T19.05.22.120Z auto 3fa85f64.tarafore`: the time, the reason, the start of the hash. */
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z) ([a-z-]+) [0-9a-f]{8}\.tarafore$/

/** One campaign's backups. Each is a whole campaign file. */
export class Backups {
  private readonly folder: string
  private readonly queue = newQueue()
  private lastAt = 0

  constructor(campaignFolder: string) {
    this.folder = join(campaignFolder, 'backups')
  }

  pathOf(id: string): string {
    return join(this.folder, id)
  }

  /** The newest first, once those being written are done. */
  list(): Promise<Backup[]> {
    return this.queue(() => this.read())
  }

  /** Gives the new backup's id. */
  add(reason: BackupReason, content: Content): Promise<string> {
    const at = (this.lastAt = Math.max(Date.now(), this.lastAt + 1))
    return this.queue(async () => {
      await mkdir(this.folder, { recursive: true })
      await sweepTemporaries(this.pathOf('new'))
      return stage(this.pathOf('new'), content, async (staged) => {
        const ending = ` ${reason} ${staged.hash.slice(0, 8)}.tarafore`
        const id = new Date(at).toISOString().replaceAll(':', '.') + ending
        await staged.place(this.pathOf(id))
        const all = await this.read()
        // The same damaged file or conflict, met at every launch, is worth one backup.
        const repeats = reason === 'auto' ? [] : all.filter((old) => old.id.endsWith(ending))
        for (const old of [...repeats, ...thin(all, at)])
          if (old.id !== id) await rm(this.pathOf(old.id)).catch(nothing)
        return id
      })
    })
  }

  /** Brings along the backups of the file that this campaign was in before. */
  async inherit(earlier: Backups): Promise<void> {
    await mkdir(this.folder, { recursive: true })
    for (const { id } of await earlier.list()) {
      const [from, to] = [earlier.pathOf(id), this.pathOf(id)]
      if (!(await stat(to).catch(nothing))) await link(from, to).catch(() => copyFile(from, to))
    }
  }

  private async read(): Promise<Backup[]> {
    const names = (await readdir(this.folder).catch(nothing)) ?? []
    const backups = await Promise.all(
      names.map(async (id) => {
        const [, hour, minute, second, word] = NAME.exec(id) ?? []
        const at = Date.parse(`${hour}:${minute}:${second}`)
        const reason = BACKUP_REASONS.find((known) => known === word)
        const stats = await stat(this.pathOf(id)).catch(nothing)
        return reason && stats && !Number.isNaN(at) ? [{ id, at, reason, bytes: stats.size }] : []
      }),
    )
    return backups.flat().sort((a, b) => b.at - a.at)
  }
}
