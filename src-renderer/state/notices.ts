import { create } from 'zustand'
import { say } from './speech'

export interface Notice {
  id: number
  text: string
  tone: 'info' | 'warning' | 'problem'
}

const SHOWN_MS = 4000

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }))

let lastId = 0

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }))
}

/** What was said of the last gesture, such as “Undo brings it back”, is untrue after the next. */
export function dismissPassingNotice(): void {
  const passing = useNotices.getState().notices.find(({ tone }) => tone !== 'problem')
  if (passing) dismissNotice(passing.id)
}

/**
 * A passing word to the GM, which replaces the last one. A warning, such as a refusal, stays until the
 * next gesture; a problem, where something is still wrong, until dismissed.
 */
export function notify(text: string, tone: Notice['tone'] = 'info'): void {
  const id = ++lastId
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((old) => old.tone === 'problem' && old.text !== text), { id, text, tone }],
  }))
  say(tone === 'info' ? 'notice' : text, () => [text])
  if (tone === 'info') setTimeout(() => dismissNotice(id), SHOWN_MS)
}

export function warnOf(doubts: readonly string[]): void {
  if (doubts.length > 0) notify(doubts.join(' '), 'warning')
}
