import { diff3Merge, diffComm } from 'node-diff3'

/** Comparing lines takes quadratic time at worst, so a text of more is taken whole. */
const MOST_LINES = 4000

const linesOf = (text: string): string[] => text.split('\n')
const isTooLong = (...texts: string[][]): boolean => texts.some((lines) => lines.length > MOST_LINES)

/** Merges by line. Where both changed the same lines, it gives `first`'s in one text and `second`'s in the other. */
export function mergeText(base: string, first: string, second: string): [string, string] {
  const [a, o, b] = [linesOf(first), linesOf(base), linesOf(second)]
  if (isTooLong(a, o, b)) return [first, second]
  const regions = diff3Merge(a, o, b)
  const taking = (side: 'a' | 'b'): string =>
    regions
      .flatMap(({ ok = [], conflict }) => {
        if (!conflict) return ok
        // Both only added lines here, as at the end of a note. `first` is the later.
        return conflict.o.length === 0 ? [...conflict.b, ...conflict.a] : conflict[side]
      })
      .join('\n')
  return [taking('a'), taking('b')]
}

export interface Stretch {
  isShared: boolean
  first: string[]
  second: string[]
}

/** Two texts, cut into the lines that they share and those where they part. */
export function stretchesOf(first: string, second: string): Stretch[] {
  const [a, b] = [linesOf(first), linesOf(second)]
  if (isTooLong(a, b)) return [{ isShared: false, first: a, second: b }]
  return diffComm(a, b).map(({ common, buffer1 = [], buffer2 = [] }) => ({
    isShared: common !== undefined,
    first: common ?? buffer1,
    second: common ?? buffer2,
  }))
}

/** One text with the lines of both. */
export const bothTexts = (first: string, second: string): string =>
  stretchesOf(first, second)
    .flatMap((stretch) => (stretch.isShared ? stretch.first : [...stretch.first, ...stretch.second]))
    .join('\n')
