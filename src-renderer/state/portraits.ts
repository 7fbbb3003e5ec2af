import type { Portrait } from '@shared/campaign/records'
import { useEffect, useState } from 'react'
import { bridge } from './bridge'

/** In characters of data URL. Portraits are most of a campaign's size, so the window keeps only those seen lately. */
const CACHE_LENGTH = 8 * 2 ** 20

const cache = new Map<string, string>()
const asked = new Map<string, Promise<string | null>>()
let cachedLength = 0

export function keepPortrait({ id, dataUrl }: Pick<Portrait, 'id' | 'dataUrl'>): void {
  cachedLength += dataUrl.length - (cache.get(id)?.length ?? 0)
  cache.delete(id)
  cache.set(id, dataUrl)
  for (const [oldest, { length }] of cache) {
    if (cachedLength <= CACHE_LENGTH) break
    cache.delete(oldest)
    cachedLength -= length
  }
}

/** Another campaign may use the same ids for other pictures. */
export function forgetPortraits(): void {
  cache.clear()
  cachedLength = 0
}

function fetchPortrait(id: string): Promise<string | null> {
  const cached = cache.get(id)
  if (cached) return Promise.resolve(cached)
  const answer =
    asked.get(id) ??
    bridge.call('portrait:get', id).then((result) => {
      asked.delete(id)
      const dataUrl = result.ok ? result.value : null
      if (dataUrl) keepPortrait({ id, dataUrl })
      return dataUrl
    })
  asked.set(id, answer)
  return answer
}

/** A portrait's data URL, once it has come from the main process. */
export function usePortrait(id: string | null): string | undefined {
  const [fetched, setFetched] = useState<Pick<Portrait, 'id' | 'dataUrl'> | null>(null)
  const portrait = id === null ? undefined : fetched?.id === id ? fetched.dataUrl : cache.get(id)
  const missing = portrait === undefined ? id : null
  useEffect(() => {
    if (missing === null) return
    let wanted = true
    void fetchPortrait(missing).then((dataUrl) => wanted && dataUrl && setFetched({ id: missing, dataUrl }))
    return () => {
      wanted = false
    }
  }, [missing])
  return portrait
}
