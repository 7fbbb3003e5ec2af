import { armouryOf } from '@shared/campaign/lookups'
import { useEffect, useState } from 'react'
import { useCampaign } from '../state/campaign'
import type { ImportJob, Progress, ReadSource, WorkerNews } from './import-worker'

/** A pause in typing. */
const SETTLE_MS = 150
const NOTHING: ReadSource[] = []

interface Reading {
  read: ReadSource[]
  busy: boolean
  /** Only while a folder is being read. */
  progress: Progress | null
}

/** Reads in a worker, so that a huge file never freezes the window. The last reading stays until the next is done. */
export function useReading(source: ImportJob['source']): Reading {
  const armoury = useCampaign(armouryOf)
  const [done, setDone] = useState({ source: '' as ImportJob['source'], read: NOTHING })
  const [progress, setProgress] = useState<Progress | null>(null)

  useEffect(() => {
    if (source.length === 0) return
    let worker: Worker | undefined
    const start = (): void => {
      worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' })
      const finish = (read: ReadSource[]): void => {
        setDone({ source, read })
        setProgress(null)
        worker?.terminate()
      }
      worker.onmessage = ({ data }: MessageEvent<WorkerNews>) =>
        'read' in data ? finish(data.read) : setProgress(data.progress)
      worker.onerror = () =>
        finish([{ fileName: null, reading: { problem: 'The reader stopped. Try again.' } }])
      worker.postMessage({ source, armoury } satisfies ImportJob)
    }
    const timer = setTimeout(start, typeof source === 'string' ? SETTLE_MS : 0)
    return () => {
      clearTimeout(timer)
      worker?.terminate()
    }
  }, [source, armoury])

  if (source.length === 0) return { read: NOTHING, busy: false, progress: null }
  const busy = done.source !== source
  return { read: done.read, busy, progress: busy ? progress : null }
}
