import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import { electronEnvironment, findElectron } from '../../../src-main/find-electron'
import { generateCampaign } from './campaign'
import { ElectronProcess } from './process'
import { Window } from './window'

type Use<T> = (window: Window) => Promise<T>

/** One run's settings and temporary folder. */
export class Bench {
  readonly #binary = findElectron(resolve())!

  constructor(
    readonly folder: string,
    readonly sizes: number[],
    readonly launches: number,
    /** Where CPU profiles are to be written, if anywhere. */
    readonly profiles?: string,
  ) {}

  /** The file of a generated campaign, which is made on first use. */
  campaign(size: number, { atTheLimits = false } = {}): string {
    const path = join(this.folder, `${size}${atTheLimits ? '-limits' : ''}.tarafore`)
    if (!existsSync(path)) writeFileSync(path, writeCampaign(generateCampaign(size, atTheLimits)))
    return path
  }

  inApp<T>(campaign: string, use: Use<T>): Promise<T> {
    return this.#run([resolve(), campaign], `${campaign}-data`, use)
  }

  inBlank<T>(use: Use<T>): Promise<T> {
    return this.#run([resolve('tests/bench/blank/main.cjs')], join(this.folder, 'blank-data'), use)
  }

  async #run<T>(words: string[], data: string, use: Use<T>): Promise<T> {
    const env = { ...electronEnvironment(), TARAFORE_DATA: data, TARAFORE_CAMPAIGNS: this.folder }
    const electron = new ElectronProcess(this.#binary, words, env)
    try {
      return await use(await Window.of(electron))
    } finally {
      await electron.quit()
    }
  }
}
