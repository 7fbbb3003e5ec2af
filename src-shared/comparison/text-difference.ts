import { diffLines, diffWordsWithSpace, type ChangeObject } from 'diff'

/** A stretch of text, and which of two versions have it. */
export interface TextPart {
  text: string
  in: 'both' | 'before' | 'now'
}

/** The work grows with the square of this. Texts that differ by more are told as one replaced by the other. */
const MOST_EDITS = { maxEditLength: 300 }
/** Words that two unrelated paragraphs share by chance would only chop them up. */
const LEAST_SHARED = 0.4

const partOf = ({ value, added, removed }: ChangeObject<string>): TextPart => ({
  text: value,
  in: added ? 'now' : removed ? 'before' : 'both',
})

const replaced = (before: string, now: string): TextPart[] => [
  { text: before, in: 'before' },
  { text: now, in: 'now' },
]

/** One version, out of the parts of both. */
export const versionIn = (parts: readonly TextPart[], version: 'before' | 'now'): TextPart[] =>
  parts.filter((part) => part.in === 'both' || part.in === version)

/** Changed words with only spaces between them read better as one phrase replaced by another. */
function inPhrases(parts: TextPart[]): TextPart[] {
  const phrases: TextPart[] = []
  let [before, now] = ['', '']
  for (const [at, part] of parts.entries()) {
    const isGap = part.text.trim() === '' && at > 0 && at < parts.length - 1
    if (part.in === 'both' && !isGap) {
      phrases.push(...replaced(before, now), part)
      before = now = ''
    } else {
      if (part.in !== 'now') before += part.text
      if (part.in !== 'before') now += part.text
    }
  }
  return [...phrases, ...replaced(before, now)]
}

function byWord(before: string, now: string): TextPart[] {
  const parts = diffWordsWithSpace(before, now, MOST_EDITS)?.map(partOf) ?? []
  const shared = parts.reduce((sum, part) => sum + (part.in === 'both' ? part.text.length : 0), 0)
  return shared > LEAST_SHARED * Math.min(before.length, now.length)
    ? inPhrases(parts)
    : replaced(before, now)
}

/** Both texts whole, in reading order: compared by line, and by word within lines that were rewritten. */
export function textDifference(before: string, now: string): TextPart[] {
  const lines = diffLines(before, now, MOST_EDITS)?.map(partOf) ?? replaced(before, now)
  return lines
    .flatMap((part, at) => {
      const [last, next] = [lines[at - 1], lines[at + 1]]
      if (part.in === 'before' && next?.in === 'now') return byWord(part.text, next.text)
      return part.in === 'now' && last?.in === 'before' ? [] : part
    })
    .filter(({ text }) => text !== '')
}

const KEPT_AT_EACH_END = { both: 60, before: 300, now: 300 }
const LONGEST_ABRIDGED = 2000

/** Never half of a word, nor of a letter that takes two code units. */
const startOf = (text: string, length: number): string =>
  text.slice(0, length).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '')
const endOf = (text: string, length: number): string =>
  text.slice(-length).replace(/^\S{0,20}\s|^[\udc00-\udfff]/, '')

/** What differs, with a little of the text around it. An ellipsis stands for what is left out. */
export function abridged(parts: readonly TextPart[]): TextPart[] {
  const shown: TextPart[] = []
  let length = 0
  for (const [at, part] of parts.entries()) {
    if (length > LONGEST_ABRIDGED && part.in === 'both' && at < parts.length - 1)
      return [...shown, { text: ' … (more differs further on)', in: 'both' }]
    const kept = KEPT_AT_EACH_END[part.in]
    const ends = [
      part.in === 'both' && at === 0 ? '' : startOf(part.text, kept),
      part.in === 'both' && at === parts.length - 1 ? '' : endOf(part.text, kept),
    ]
    const text = part.text.length > 2 * kept ? [ends[0], '…', ends[1]].filter(Boolean).join(' ') : part.text
    shown.push({ ...part, text })
    length += text.length
  }
  return shown
}
