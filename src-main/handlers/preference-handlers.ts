import { join } from 'node:path'
import type { Handlers } from '@shared/ipc/contract'
import { preferencesSchema } from '@shared/ipc/preferences'
import { paperIn } from '@shared/print/paper'
import { remembered } from '../remembered'
import type { Host } from './desktop-host'

/** Not in the page's localStorage, which is written seconds late, and so loses a choice to a crash. */
export function preferenceHandlers(host: Host): Handlers<'preferences:get' | 'preferences:set'> {
  const file = remembered(join(host.dataFolder, 'preferences.json'), preferencesSchema)
  let preferences = file.read() ?? null
  if (preferences) host.showTheme?.(preferences.theme)

  return {
    'preferences:get': () => {
      const country = host.country?.()
      return preferences ?? (country ? { theme: 'system', paper: paperIn(country) } : null)
    },
    'preferences:set': (chosen) => {
      preferences = chosen
      file.write(chosen)
      host.showTheme?.(chosen.theme)
      return null
    },
  }
}
