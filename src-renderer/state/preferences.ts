import type { Preferences } from '@shared/ipc/preferences'
import { create } from 'zustand'
import { bridge } from './bridge'

export const usePreferences = create<Preferences>(() => ({
  theme: 'system',
  paper: /-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4',
}))

export function prefer(chosen: Partial<Preferences>): void {
  usePreferences.setState(chosen)
  void bridge.call('preferences:set', usePreferences.getState())
}

/** Earlier releases kept each preference in localStorage, under its name. */
function inherited<K extends keyof Preferences>(name: K, values: Preferences[K][]): Preferences[K] {
  const stored = localStorage.getItem(name) ?? ''
  return values.find((value) => stored.includes(`"${value}"`)) ?? usePreferences.getState()[name]
}

export async function loadPreferences(): Promise<void> {
  const result = await bridge.call('preferences:get', null)
  if (!result.ok) return
  if (result.value) usePreferences.setState(result.value)
  else prefer({ theme: inherited('theme', ['light', 'dark']), paper: inherited('paper', ['a4', 'letter']) })
}
