import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import type { CampaignRecord } from '@shared/campaign/records'
import { electronEnvironment, findElectron } from '../../../src-main/find-electron'
import { generateCampaign } from '../data/campaign'
import { ElectronProcess } from './process'
import { BULK_GROWTH, failed, withTenfold, type Row } from './report'
import { Window } from './window'

export interface Settings {
  /** How many characters a campaign of the usual size has. */
  size: number
  seed: number
  launches: number
  /** Takes a quarter of the samples. */
  quick: boolean
  /** The only screens whose gestures are wanted. */
  screens?: string[]
  /** Where CPU profiles are to be written, if anywhere. */
  profile?: string
}

/** Stands for the blank window among the campaigns to open. */
export const BLANK = 'blank'

/** One run's settings and temporary folder. */
export class Bench {
  readonly #binary = findElectron(resolve())!
  readonly #generated = new Map<number, CampaignRecord[]>()

  constructor(
    readonly folder: string,
    readonly settings: Settings,
  ) {}

  get sizes(): [usual: number, tenfold: number] {
    return [this.settings.size, this.settings.size * 10]
  }

  /** The characters in a job that handles them all: a tenth of the campaign, and the whole. */
  get bulkSizes(): [usual: number, tenfold: number] {
    return [Math.round(this.settings.size / 10), this.settings.size]
  }

  /** How many samples to take, where a full run takes so many. */
  count(samples: number): number {
    return Math.ceil(samples / (this.settings.quick ? 4 : 1))
  }

  records(size = this.settings.size): CampaignRecord[] {
    if (!this.#generated.has(size)) this.#generated.set(size, generateCampaign(size, this.settings.seed))
    return this.#generated.get(size)!
  }

  /** A campaign's file, in a folder of its own, since the app merges copies that lie together. */
  pathOf(name: string): string {
    mkdirSync(join(this.folder, name), { recursive: true })
    return join(this.folder, name, 'Saga.tarafore')
  }

  write(name: string, records: CampaignRecord[]): string {
    const path = this.pathOf(name)
    writeFileSync(path, writeCampaign(records))
    return path
  }

  /** The file of the generated records alone, for parts that do not change it. */
  campaign(size = this.settings.size): string {
    const path = this.pathOf(`${size}`)
    return existsSync(path) ? path : this.write(`${size}`, this.records(size))
  }

  /** Each is an app of its own, and all stay open together. */
  async open<T>([campaign, ...others]: string[], use: (...windows: Window[]) => Promise<T>): Promise<T> {
    if (campaign === undefined) return use()
    const words = campaign === BLANK ? [resolve('tests/bench/blank/main.cjs')] : [resolve(), campaign]
    const electron = new ElectronProcess(this.#binary, words, this.environmentFor(campaign))
    try {
      const window = await Window.of(electron)
      return await this.open(others, (...rest) => use(window, ...rest))
    } finally {
      await electron.quit()
    }
  }

  environmentFor(campaign: string): NodeJS.ProcessEnv {
    const data = resolve(this.folder, `${campaign}-data`)
    return { ...electronEnvironment(), TARAFORE_DATA: data, TARAFORE_CAMPAIGNS: this.folder }
  }

  /** Each subject's samples. They take turns, so that a change in the machine's load falls on all alike. */
  async inTurns<S>(
    rounds: number,
    subjects: S[],
    measure: (subject: S, round: number) => Promise<number>,
  ): Promise<number[][]> {
    const samples = subjects.map((): number[] => [])
    for (let round = 0; round < this.count(rounds); round++)
      for (const [index, subject] of subjects.entries()) samples[index]!.push(await measure(subject, round))
    return samples
  }

  /** A job with the usual input and, if it can grow, ten times that. One that breaks costs no other figure. */
  bulk<S>(
    work: string,
    rounds: number,
    inputs: S[],
    measure: (input: S, round: number) => Promise<number>,
  ): Promise<Row> {
    return this.inTurns(rounds, inputs, measure).then(
      ([samples = [], tenfold]) =>
        tenfold ? withTenfold({ work, samples }, tenfold, BULK_GROWTH) : { work, samples },
      (error: Error) => failed(work, error),
    )
  }
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}
