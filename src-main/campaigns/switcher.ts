import { mkdir } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { settingsOf } from '@shared/campaign/lookups'
import type { Change } from '@shared/campaign/records'
import type { Failure } from '@shared/ipc/campaign-calls'
import { writeAtomically, type Content } from '../files/atomic-file'
import { failAs, nothing } from '../files/faults'
import type { CampaignHost } from '../host'
import { restoring } from './compare'
import { locate } from './following'
import { homeOf, type Home } from './home'
import type { OpenCampaign } from './open-campaign'
import { openCampaign } from './opening'
import { withOwnFolder } from './picture-copies'
import { Recent } from './recent'
import { describeFailure } from './recovery'

/** An opening that takes this long is told to the window, again and again, since it may not be listening yet. */
const SLOW_OPENING_MS = 700

/** Which campaign is open. Call one method at a time. A file that fails to open leaves the last one open. */
export class Switcher {
  current: OpenCampaign | null = null
  failed: { home: Home; failure: Failure } | null = null
  readonly recent: Recent

  constructor(
    private readonly host: CampaignHost,
    private readonly onChange: () => void,
  ) {
    this.recent = new Recent(host)
  }

  open(path: string): Promise<boolean> {
    const telling = setInterval(() => this.host.tell('campaign:opening', basename(path)), SLOW_OPENING_MS)
    return this.switchTo(path).finally(() => clearInterval(telling))
  }

  private async switchTo(path: string): Promise<boolean> {
    const { home, movedFrom, isCopy } = await locate(path, this.host.dataFolder)
    this.failed = null
    if (home.key === this.current?.home.key) {
      if (home.path !== this.current.home.path) await this.current.follow(home.path)
      return true
    }
    const noteFailure = (error: unknown): never => {
      this.recent.noteFailure(home.path)
      throw error
    }
    try {
      await this.checkNothingIsLost()
      await this.show(await openCampaign(home, isCopy ? 'copy' : null).catch(noteFailure))
      if (movedFrom) this.recent.forget(movedFrom)
      return true
    } catch (error) {
      this.failed = { home, failure: await describeFailure(home, error) }
      return false
    }
  }

  /** Writes a new file and opens it. It takes over the backups of an `earlier` one. */
  async create(path: string, content: Content, earlier?: Home): Promise<void> {
    await this.checkNothingIsLost()
    await this.show(await this.begin(path, content, earlier))
    this.failed = null
  }

  /** Carries on in a new file, with whatever the GM changes while it is being written. */
  async move(campaign: OpenCampaign, path: string): Promise<void> {
    const next = await this.begin(path, withOwnFolder(campaign, path).snapshot(), campaign.home)
    const meanwhile = JSON.parse(restoring(campaign.lines, next.lines, null)) as Change
    if (meanwhile.put.length + meanwhile.remove.length > 0) void next.change(meanwhile)
    await this.show(next)
  }

  private async begin(path: string, content: Content, earlier?: Home): Promise<OpenCampaign> {
    const home = await this.write(path, content)
    if (earlier) await home.backups.inherit(earlier.backups).catch(nothing)
    return openCampaign(home, 'new')
  }

  async write(path: string, content: Content): Promise<Home> {
    const home = await homeOf(path, this.host.dataFolder)
    if (home.key === this.current?.home.key)
      throw new Error('That is the open campaign’s own file. Choose another name.')
    await mkdir(dirname(home.path), { recursive: true })
      .then(() => writeAtomically(home.path, content))
      .catch(failAs(`${home.path} could not be written.`))
    return home
  }

  async checkNothingIsLost(): Promise<void> {
    if (this.current?.status.safe === false) await this.current.flush()
    if (this.current?.status.safe === false)
      throw new Error('The open campaign has changes that are not saved. Save it elsewhere first.')
  }

  async show(next: OpenCampaign | null): Promise<void> {
    const last = this.current
    this.current = next
    const replaced = (): void => {
      this.noteRecent()
      this.host.tell('campaign:replaced', null)
      this.onChange()
    }
    if (next)
      next.events = {
        status: (status) => this.host.tell('campaign:status', status),
        merged: replaced,
        renamed: (from) => {
          replaced()
          this.recent.forget(from)
        },
      }
    this.noteRecent()
    this.onChange()
    await Promise.all([next?.look(), last?.close()])
  }

  noteRecent(): void {
    this.recent.note(
      this.current && { name: settingsOf(this.current.lines).name, path: this.current.home.path },
    )
  }

  /** Closes the campaign as the app ends, so that it opens again at the next launch. */
  async shutDown(): Promise<void> {
    const last = this.current
    this.current = null
    await last?.close()
  }
}
