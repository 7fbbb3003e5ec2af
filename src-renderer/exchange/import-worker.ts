import type { Armoury } from '@shared/campaign/armoury'
import type { Entry } from '@shared/exchange/entries'
import { readImport, type Imported } from '@shared/exchange/read-import'
import type { Reading } from '@shared/notation/misread'
import type { HandedFile } from './handed-files'

export interface ImportJob {
  /** Pasted text, or files. */
  source: string | HandedFile[]
  armoury: Armoury
}

/** One file, one folder, or the pasted text. */
export interface ReadSource {
  /** Null for pasted text. */
  fileName: string | null
  reading: Reading<Imported>
  /** Its pictures' original bytes, by the `file` of their records. */
  pictures?: Map<string, Blob>
}

export interface Progress {
  done: number
  of: number
}

export type WorkerNews = { read: ReadSource[] } | { progress: Progress }

const FILES_A_REPORT = 25

const tell = (news: WorkerNews): void => self.postMessage(news)

type FileEntry = Entry & { file?: File }

const entryOf = ({ path, file }: HandedFile): FileEntry => ({
  path,
  file,
  size: file.size,
  read: async (most) => new Uint8Array(await file.slice(0, most).arrayBuffer()),
})

async function sha256(bytes: Uint8Array): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

async function blobsOf(entries: Map<string, FileEntry>): Promise<Map<string, Blob>> {
  const blobs = new Map<string, Blob>()
  for (const [file, entry] of entries)
    blobs.set(file, entry.file ?? new Blob([(await entry.read()) as Uint8Array<ArrayBuffer>]))
  return blobs
}

async function readAll({ source, armoury }: ImportJob): Promise<ReadSource[]> {
  if (typeof source === 'string') return [{ fileName: null, reading: readImport(source, armoury) }]
  const { readHanded } = await import('@shared/exchange/read-handed')
  const progress = (done: number, of: number): void => {
    if (done % FILES_A_REPORT === 0) tell({ progress: { done, of } })
  }
  const sources = await readHanded(source.map(entryOf), { armoury, sha256, progress })
  return Promise.all(
    sources.map(async ({ name, reading, pictures }) => ({
      fileName: name,
      reading,
      pictures: await blobsOf(pictures),
    })),
  )
}

self.onmessage = async ({ data }: MessageEvent<ImportJob>) => {
  const read = await readAll(data).catch((error: Error): ReadSource[] => {
    const problem =
      error instanceof DOMException ? 'A file has gone or has changed. Choose it again.' : error.message
    return [{ fileName: null, reading: { problem } }]
  })
  // Logs stay behind, and are costly to send.
  for (const { reading } of read)
    if ('value' in reading)
      reading.value.campaign &&= reading.value.campaign.filter(({ kind }) => kind !== 'log')
  tell({ read })
}
