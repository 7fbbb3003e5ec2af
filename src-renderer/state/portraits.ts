import type { Portrait } from '@shared/campaign/records'
import { useEffect, useState } from 'react'
import { bridge } from './bridge'
import { whenIdle } from './idle'

/** In characters of data URL. Portraits are most of a campaign's size, so the window keeps only those seen lately. */
const CACHE_LENGTH = 8 * 2 ** 20
/** A longer one is a handout's, which is never in a list, and would take a frame to convert. */
const LONGEST_CONVERTED = 2 ** 18

interface Kept {
  dataUrl: string
  /** The same picture by a short URL. It is held so that the browser keeps it loaded, and shows it with no delay. */
  loaded?: HTMLImageElement
}

const cache = new Map<string, Kept>()
const asked = new Map<string, Promise<string | null>>()
let cachedLength = 0

function forget(id: string): void {
  const kept = cache.get(id)
  if (!kept) return
  if (kept.loaded) URL.revokeObjectURL(kept.loaded.src)
  cachedLength -= kept.dataUrl.length
  cache.delete(id)
}

/** The browser reads through a data URL each time that a row is given one, which costs a search keystroke 1 ms. */
function load(dataUrl: string): HTMLImageElement | undefined {
  const [head = '', body = ''] = dataUrl.split(';base64,')
  // `atob` throws on one that has been cut short.
  if (body.length % 4 !== 0) return undefined
  const bytes = Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))
  const image = new Image()
  image.src = URL.createObjectURL(new Blob([bytes], { type: head.slice('data:'.length) }))
  return image
}

export function keepPortrait({ id, dataUrl }: Pick<Portrait, 'id' | 'dataUrl'>): void {
  forget(id)
  const kept: Kept = { dataUrl }
  cache.set(id, kept)
  cachedLength += dataUrl.length
  for (const oldest of cache.keys()) if (cachedLength > CACHE_LENGTH) forget(oldest)
  if (dataUrl.length > LONGEST_CONVERTED) return
  whenIdle(() => {
    if (cache.get(id) === kept) kept.loaded = load(dataUrl)
  })
}

/** Another campaign may use the same ids for other pictures. */
export function forgetPortraits(): void {
  for (const id of cache.keys()) forget(id)
}

function fetchPortrait(id: string): Promise<string | null> {
  const cached = cache.get(id)
  if (cached) return Promise.resolve(cached.dataUrl)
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

const urlOf = (kept?: Kept): string | undefined =>
  kept?.loaded?.naturalWidth ? kept.loaded.src : kept?.dataUrl

/** A portrait's URL, once it has come from the main process. */
export function usePortrait(id: string | null): string | undefined {
  const [fetched, setFetched] = useState<Pick<Portrait, 'id' | 'dataUrl'> | null>(null)
  const portrait = id === null ? undefined : fetched?.id === id ? fetched.dataUrl : urlOf(cache.get(id))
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
