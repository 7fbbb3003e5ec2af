import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import type { BrowserContext, ElectronApplication, Page } from '@playwright/test'
import { readCampaign, writeCampaign } from '../../../src-shared/campaign/file/format'
import { newSettings, type CampaignRecord } from '../../../src-shared/campaign/records'
import { sampleCampaign } from '../../../src-shared/sample/sample-campaign'
import { startBrowser } from './browser-session'
import { setAnswers, startElectron, type ElectronSession } from './electron-session'
import type { Program, Session } from './session'

export type HostName = 'electron' | 'browser'

export interface LaunchOptions extends Program {
  /** Opens a new campaign file of these records, with default settings unless they hold some. */
  records?: CampaignRecord[]
  /** Opens a new file of the sample campaign. */
  sample?: boolean
  /** Opens this file as it is. */
  file?: string
  env?: Record<string, string>
}

export interface SavedFile {
  name: string
  path: string
  bytes: Buffer
}

/** The built app in temporary folders, driven alike in both hosts. */
export class App {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'tarafore-e2e-')))
  readonly dataFolder = join(this.folder, 'data')
  readonly campaignsFolder = join(this.folder, 'campaigns')
  /** Uncaught errors and blocked content, from every window. A test fails unless this ends empty. */
  readonly errors: string[] = []
  /** Every address that a window has asked for, from just after launch. */
  readonly requests: string[] = []
  #session: Session | ElectronSession | undefined
  #options: LaunchOptions = {}

  constructor(readonly host: HostName) {
    mkdirSync(this.campaignsFolder)
  }

  get #running(): Session | ElectronSession {
    if (!this.#session) throw new Error('The app is not running.')
    return this.#session
  }

  /** The GM's window. It is a new one after each restart. */
  get page(): Page {
    return this.#running.page
  }

  get electron(): ElectronApplication {
    const session = this.#running
    if (!('electron' in session)) throw new Error('A test that needs Electron belongs in tests/e2e/electron.')
    return session.electron
  }

  /** What points a process at this app's folders. */
  get env(): Record<string, string> {
    const own = { TARAFORE_DATA: this.dataFolder, TARAFORE_CAMPAIGNS: this.campaignsFolder }
    const env: Record<string, string> = { ...(process.env as object), ...own, ...this.#options.env }
    delete env.ELECTRON_RUN_AS_NODE
    return env
  }

  /** The first campaign in the campaigns folder. */
  get campaignFile(): string {
    const name = readdirSync(this.campaignsFolder).find((each) => each.endsWith('.tarafore'))
    if (!name) throw new Error('The campaigns folder is empty.')
    return join(this.campaignsFolder, name)
  }

  /** What the file holds now. It trails the journal by a second or so: poll it, or quit first. */
  savedRecords(path = this.campaignFile): CampaignRecord[] {
    return readCampaign(readFileSync(path, 'utf8')).records
  }

  writeCampaign(records: CampaignRecord[], name = 'Test campaign'): string {
    const path = join(this.campaignsFolder, `${name}.tarafore`)
    const hasSettings = records.some(({ kind }) => kind === 'settings')
    writeFileSync(path, writeCampaign(hasSettings ? records : [newSettings(name), ...records]))
    return path
  }

  /** With no campaign named, the app starts as it would for a GM: where it was, or on the welcome screen. */
  async launch({ records, sample, file, ...options }: LaunchOptions = {}): Promise<Page> {
    this.#options = options
    const given = sample ? sampleCampaign() : records
    const start = this.host === 'electron' ? startElectron : startBrowser
    this.#session = await start({
      ...options,
      folder: this.folder,
      env: this.env,
      campaign: given ? this.writeCampaign(given) : (file ?? null),
      watch: (context) => this.#watch(context),
    })
    await this.page.locator('#root > *').first().waitFor({ state: 'attached' })
    if (given) await this.page.locator('.shell').waitFor()
    return this.page
  }

  #watch(context: BrowserContext): void {
    context.setDefaultTimeout(20_000)
    context.on('weberror', (event) => this.errors.push(event.error().stack ?? event.error().message))
    context.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.errors.push(message.text())
    })
    context.on('request', (request) => this.requests.push(request.url().slice(0, 200)))
  }

  async quit(): Promise<void> {
    await this.#session?.quit()
    this.#session = undefined
  }

  /** SIGKILL to the main process. Follow it with `launch()` or `restart()`. */
  async kill(): Promise<void> {
    await this.#running.kill()
    this.#session = undefined
  }

  async restart(): Promise<Page> {
    await this.quit()
    return this.launch(this.#options)
  }

  /** Runs an action that exports a file or a PDF, and answers with that file. */
  async saved(action: () => Promise<unknown>): Promise<SavedFile> {
    const path = await this.#running.catchFile(action)
    return { name: basename(path), path, bytes: readFileSync(path) }
  }

  /** Electron only: what the GM picks in the next open or save dialog. Null cancels it. */
  answerDialog(path: string | null): Promise<void> {
    return setAnswers(this.electron, { next: path })
  }

  /** Runs an action that opens the players' window, and answers with that window. */
  async playerWindow(action: () => Promise<unknown>): Promise<Page> {
    const [player] = await Promise.all([this.page.context().waitForEvent('page'), action()])
    await player.locator('#root').waitFor({ state: 'attached' })
    return player
  }

  /** Keeps a picture of the window, if there still is one. */
  async photograph(path: string): Promise<void> {
    await this.#session?.page.screenshot({ path, timeout: 5000 }).catch(() => undefined)
  }

  async dispose(): Promise<void> {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
