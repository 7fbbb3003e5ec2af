import type { Display } from '@shared/player/display'
import type { KeptBack } from '@shared/player/gate'
import { keptBackFrom } from '@shared/player/view'
import { useEffect, useState } from 'react'
import { campaign, watchCampaign } from '../state/campaign'

/** A long handout is too slow to read at every keystroke. */
const SETTLE_MS = 300

/** The secret names that the gate replaces in a display. `display` must stay the same object while it is the same. */
export function useKeptBack(display: Display): KeptBack[] {
  const [read, setRead] = useState<{ display: Display; names: KeptBack[] }>()
  useEffect(() => {
    const reread = (): void => setRead({ display, names: keptBackFrom(campaign, display) })
    let timer = setTimeout(reread)
    const stopWatching = watchCampaign(() => {
      clearTimeout(timer)
      timer = setTimeout(reread, SETTLE_MS)
    })
    return () => {
      stopWatching()
      clearTimeout(timer)
    }
  }, [display])
  return read?.display === display ? read.names : []
}
