import { frontMatterOf } from './front-matter'
import { withoutGmText } from './gm-text'

/** Several times what the smallest type fits on a screen. */
const MOST_ON_A_SCREEN = 30_000

/** As much of a text as the players' display could need. Reading all of a very long one would stop both windows. */
export function openingOf(text: string): string {
  if (text.length <= MOST_ON_A_SCREEN) return text
  const start = text.slice(0, MOST_ON_A_SCREEN)
  // Any other secret that is cut short runs to the end. How far these two run depends on what follows.
  const needsRest = start.includes('%%') || (/^\s*---/.test(start) && !frontMatterOf(start))
  const open = needsRest ? withoutGmText(text) : text
  if (open.length <= MOST_ON_A_SCREEN) return open
  // Half a secret name would not be known for one.
  const lineEnd = open.lastIndexOf('\n', MOST_ON_A_SCREEN)
  const end = lineEnd > MOST_ON_A_SCREEN / 2 ? lineEnd : open.indexOf('\n', MOST_ON_A_SCREEN)
  return end < 0 ? open : open.slice(0, end)
}
