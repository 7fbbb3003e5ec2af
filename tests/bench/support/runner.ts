import { repeated, type Series } from './series'
import type { Window } from './window'

export async function openFight(window: Window, name: string): Promise<void> {
  await window.press('Mod+2')
  await window.evaluate(() => document.querySelector<HTMLElement>('.runner [aria-label^="All enc"]')?.click())
  await window.use('click', '.split-list button', name)
  await window.use('focus', '.runner')
}

/** Each key is a gesture in the open fight. */
export function gestures(work: string, size: number, key: string, times: number): Series {
  return { work, size, keys: repeated(key, times), changes: '.runner', saves: true }
}
