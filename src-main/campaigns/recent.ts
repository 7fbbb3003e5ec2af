import type { RecentCampaign } from '@shared/ipc/campaign-calls'
import { SAMPLE_NAME } from '@shared/sample/sample-name'
import { existsSync, lstatSync, readdirSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import type { CampaignHost } from '../host'
import { remembered, type Remembered } from '../remembered'
import { EXTENSION } from './file-names'

const MOST_REMEMBERED = 12

const recentSchema = z.object({
  /** The campaign that was open when the app last ran. */
  last: z.string().nullable(),
  campaigns: z.array(z.object({ name: z.string(), path: z.string() })),
  /** Paths that did not open. A recovered campaign has the same name as its damaged file. */
  failed: z.array(z.string()).default([]),
  /** Paths that the GM took off the list, and that the campaigns folder would put back on it. */
  forgotten: z.array(z.string()).default([]),
})

/** The campaigns that the GM is offered, and so the only paths that the window may name. */
export class Recent {
  /** Those used lately, then the rest of the campaigns folder. */
  offered: RecentCampaign[] = []
  /** Those that have been open since the app started, such as one named on the command line. */
  private readonly reached = new Set<string>()
  private readonly file: Remembered<z.infer<typeof recentSchema>>
  private used: z.infer<typeof recentSchema>

  constructor(private readonly host: CampaignHost) {
    this.file = remembered(join(host.dataFolder, 'recent.json'), recentSchema)
    this.used = this.file.read() ?? { last: null, campaigns: [], failed: [], forgotten: [] }
    this.refresh()
  }

  get last(): string | null {
    return this.used.last
  }

  refresh(): RecentCampaign[] {
    const { folder, paths } = campaignsIn(this.host.campaignsFolder)
    // A host without dialogs cannot go looking outside its campaigns folder.
    const used = this.used.campaigns.filter(
      ({ path }) =>
        this.host.pickCampaign !== undefined || dirname(path) === folder || this.reached.has(path),
    )
    const others = paths.filter((path) => !used.some((campaign) => campaign.path === path))
    const all = [...used, ...others.map((path) => ({ name: basename(path, EXTENSION), path }))]
    const marked = all.map((each): RecentCampaign => ({
      ...each,
      ...(this.used.failed.includes(each.path) && { failed: true }),
      ...(this.used.forgotten.includes(each.path) && { forgotten: true }),
      ...(basename(each.path).startsWith(SAMPLE_NAME) && existsSync(each.path) && { sample: true }),
    }))
    // Without dialogs, this list is the only way back to a forgotten campaign.
    return (this.offered = marked.filter(({ forgotten }) => !forgotten || !this.host.pickCampaign))
  }

  /** Notes the open campaign, or that there is none. */
  note(open: RecentCampaign | null): void {
    const { last, campaigns, failed, forgotten } = this.used
    if (open) this.reached.add(open.path)
    if (open && open.path === last && open.name === campaigns[0]?.name && !failed.includes(last)) return
    const others = campaigns.filter(({ path }) => path !== open?.path)
    this.remember({
      last: open?.path ?? null,
      campaigns: (open ? [open, ...others] : others).slice(0, MOST_REMEMBERED),
      failed: failed.filter((path) => path !== open?.path),
      forgotten: forgotten.filter((path) => path !== open?.path),
    })
  }

  forget(path: string): void {
    const { last, campaigns, failed, forgotten } = this.used
    const inFolder = campaignsIn(this.host.campaignsFolder).paths
    this.remember({
      last: last === path ? null : last,
      campaigns: campaigns.filter((campaign) => campaign.path !== path),
      failed: failed.filter((other) => other !== path),
      forgotten: inFolder.filter((other) => other === path || forgotten.includes(other)),
    })
  }

  noteFailure(path: string): void {
    this.remember({
      ...this.used,
      failed: [...new Set([path, ...this.used.failed])].slice(0, MOST_REMEMBERED),
    })
  }

  private remember(used: typeof this.used): void {
    this.used = used
    this.file.write(used)
    this.refresh()
  }
}

function campaignsIn(named: string): { folder: string; paths: string[] } {
  try {
    const folder = realpathSync.native(named)
    const paths = readdirSync(folder)
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => join(folder, name))
    return { folder, paths: paths.filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isFile()) }
  } catch {
    return { folder: named, paths: [] }
  }
}
