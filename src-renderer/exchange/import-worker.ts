import type { Armoury } from '@shared/campaign/armoury'
import { readImport, sizeProblem, START_BYTES, type Imported } from '@shared/exchange/read-import'
import type { Reading } from '@shared/notation/misread'

export interface ImportJob {
  sources: (File | string)[]
  armoury: Armoury
}

/** One file, or the pasted text. */
export interface ReadSource {
  /** Null for pasted text. */
  fileName: string | null
  reading: Reading<Imported>
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())

async function read(source: File | string, armoury: Armoury): Promise<Reading<Imported>> {
  if (typeof source === 'string') return readImport(source, armoury)
  const tooBig = sizeProblem(source.size, await bytesOf(source.slice(0, START_BYTES)))
  if (tooBig) return { problem: tooBig }
  const { readImportFile } = await import('@shared/exchange/read-file')
  return readImportFile(await bytesOf(source), armoury)
}

async function readAll({ sources, armoury }: ImportJob): Promise<ReadSource[]> {
  const all: ReadSource[] = []
  for (const source of sources) {
    const reading = await read(source, armoury).catch((error: Error) => ({
      problem: error instanceof DOMException ? 'This is a folder, or a file that has gone.' : error.message,
    }))
    // Only the characters are wanted of another campaign, and the rest is costly to send.
    if ('value' in reading) reading.value.campaign = null
    all.push({ fileName: typeof source === 'string' ? null : source.name, reading })
  }
  return all
}

self.onmessage = async ({ data }: MessageEvent<ImportJob>) => self.postMessage(await readAll(data))
