import type { Preferences } from '@shared/ipc/preferences'
import { paperIn } from '@shared/print/paper'
import { create } from 'zustand'
import { bridge } from './bridge'

export const usePreferences = create<Preferences>(() => ({
  theme: 'system',
  paper: paperIn(/-([A-Z]{2})\b/.exec(navigator.language)?.[1]),
}))

export function prefer(chosen: Partial<Preferences>): void {
  usePreferences.setState(chosen)
  void bridge.call('preferences:set', usePreferences.getState())
}

export async function loadPreferences(): Promise<void> {
  const result = await bridge.call('preferences:get', null)
  if (result.ok && result.value) usePreferences.setState(result.value)
}
