import { readFileSync, writeFileSync } from 'node:fs'

export interface Remembered<T> {
  read(): T | undefined
  write(value: T): void
}

/** A convenience kept in a small file. The app does as well without it, so failures pass in silence. */
export function remembered<T>(path: string, schema: { parse(value: unknown): T }): Remembered<T> {
  return {
    read() {
      try {
        return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
      } catch {
        return undefined
      }
    },
    write(value) {
      try {
        writeFileSync(path, JSON.stringify(value), { mode: 0o600 })
      } catch {
        // The next launch starts from the defaults.
      }
    },
  }
}
