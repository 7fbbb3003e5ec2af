import { randomBytes } from 'node:crypto'
import { hostname } from 'node:os'
import { NAME_LENGTH, type Stamp } from '@shared/campaign/file/stamp'
import { hashOf } from '../files/atomic-file'

const COMPUTER_LENGTH = 6

export const randomName = (): string => randomBytes(NAME_LENGTH / 2).toString('hex')

/** Stamps the edits of one opening of a campaign. Its name starts the same for every opening on this computer. */
export class Writer {
  private readonly computer: string
  private readonly name: string
  private time = 0

  constructor(campaignFolder: string) {
    this.computer = hashOf(`${hostname()} ${campaignFolder}`).slice(0, COMPUTER_LENGTH)
    this.name = this.computer + randomName().slice(COMPUTER_LENGTH)
  }

  nextStamp(): Stamp {
    this.time = Math.max(Date.now(), this.time + 1)
    return { [this.name]: this.time }
  }

  /** Whether every edit that `later` adds to `earlier` was made on this computer. */
  madeAllBetween(earlier: Stamp, later: Stamp): boolean {
    return Object.entries(later).every(
      ([name, time]) => earlier[name] === time || name.startsWith(this.computer),
    )
  }
}
