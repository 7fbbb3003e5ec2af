import { create } from 'zustand'

/** A screen reader drops a live region's news while much of the page is changing, as it does at every turn. */
const SETTLED_MS = 700

/** What a screen reader is to say. */
export const useSpeech = create<{ text: string }>(() => ({ text: '' }))

const waiting = new Map<string, () => string[]>()
let timer: ReturnType<typeof setTimeout> | undefined

/** A full stop gives the voice its pause. */
const sentence = (text: string): string => (/[.?!…]$/.test(text) ? text : `${text}.`)

function speak(): void {
  const text = [...waiting.values()]
    .flatMap((words) => words())
    .map((part) => part.trim())
    .filter(Boolean)
    .map(sentence)
    .join(' ')
  waiting.clear()
  // The same words twice would be no change, and so no news.
  if (text) useSpeech.setState((last) => ({ text: text === last.text ? `${text}\u00a0` : text }))
}

/** Speaks once the page has settled. `words` is asked only then, and replaces any still waiting on that topic. */
export function say(topic: string, words: () => string[]): void {
  waiting.delete(topic)
  waiting.set(topic, words)
  clearTimeout(timer)
  timer = setTimeout(speak, SETTLED_MS)
}
