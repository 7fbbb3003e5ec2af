import { armouryOf } from '@shared/campaign/lookups'
import { useEffect, useState } from 'react'
import { useCampaign } from '../state/campaign'
import type { ImportJob, ReadSource } from './import-worker'

/** A pause in typing. */
const SETTLE_MS = 150
const NOTHING: ReadSource[] = []

/** Reads in a worker, so that a huge file never freezes the window. The last reading stays until the next is done. */
export function useReading(sources: ImportJob['sources']): { read: ReadSource[]; busy: boolean } {
  const armoury = useCampaign(armouryOf)
  const [done, setDone] = useState({ sources: [] as ImportJob['sources'], read: NOTHING })

  useEffect(() => {
    if (sources.length === 0) return
    let worker: Worker | undefined
    const start = (): void => {
      worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' })
      const finish = (read: ReadSource[]): void => {
        setDone({ sources, read })
        worker?.terminate()
      }
      worker.onmessage = ({ data }: MessageEvent<ReadSource[]>) => finish(data)
      worker.onerror = () =>
        finish([{ fileName: null, reading: { problem: 'The reader stopped. Try again.' } }])
      worker.postMessage({ sources, armoury } satisfies ImportJob)
    }
    const timer = setTimeout(start, typeof sources[0] === 'string' ? SETTLE_MS : 0)
    return () => {
      clearTimeout(timer)
      worker?.terminate()
    }
  }, [sources, armoury])

  return sources.length === 0
    ? { read: NOTHING, busy: false }
    : { read: done.read, busy: done.sources !== sources }
}
