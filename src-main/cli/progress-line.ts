import type { WriteStream } from 'node:tty'

type Terminal = Pick<WriteStream, 'isTTY' | 'write'>

const WIPE = '\r\x1b[K'

/** How far a long job has come, rewritten in place. A program that reads the stream gets none of it. */
export class ProgressLine {
  private shown = ''

  constructor(private readonly stream: Terminal) {}

  show(doing: string, done: number, of: number): void {
    this.put(`${doing}: ${Math.floor((100 * done) / of)}%`)
  }

  clear(): void {
    this.put('')
  }

  private put(text: string): void {
    if (this.stream.isTTY && text !== this.shown) this.stream.write(WIPE + text)
    this.shown = text
  }
}

export const progressLine = new ProgressLine(process.stderr)
