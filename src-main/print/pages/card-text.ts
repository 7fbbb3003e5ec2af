/** A card cannot grow, so its text is measured in lines of about this many letters. */
const LETTERS_A_LINE = 62

/** East Asian scripts, Cyrillic and capitals take more room than other letters. */
function widthOf(letter: string): number {
  if ((letter.codePointAt(0) ?? 0) >= 0x2e80) return 2.2
  if (/[MW]/.test(letter)) return 2
  if (/[\p{Lu}mw]/u.test(letter)) return 1.4
  return /\p{sc=Cyrillic}/u.test(letter) ? 1.15 : 1
}

/** `text` on one line, cut with an ellipsis where it would pass `room` letters. */
export function shortened(text: string, room: number): string {
  let kept = ''
  let used = 0
  for (const letter of text.trim().replace(/\s+/g, ' ')) {
    used += widthOf(letter)
    if (used > room) return `${kept.replace(/ \S{0,15}$/, '')}…`
    kept += letter
  }
  return kept
}

export interface Paragraph {
  label: string
  text: string
}

function linesOf({ label, text }: Paragraph): number {
  return Math.ceil([...`${label} ${text}`].reduce((sum, letter) => sum + widthOf(letter), 0) / LETTERS_A_LINE)
}

/**
 * Shares a card's lines out: every paragraph gets one while there are any, and the earlier ones get the rest first.
 * Widths are estimated, so the page must hold each to its `lines`. Those left over allow for a low estimate.
 */
export function fitted(paragraphs: Paragraph[], lines: number): (Paragraph & { lines: number })[] {
  const all = paragraphs.filter(({ text }) => text.trim())
  // The last that has a line shows that others have none.
  const filled = all
    .slice(0, lines)
    .map((each, at) => (at === lines - 1 && all.length > lines ? { ...each, text: `${each.text} …` } : each))
  let spare = lines - filled.length
  const cut = filled.map(({ label, text }) => {
    const paragraph = { label, text: shortened(text, (spare + 1) * LETTERS_A_LINE - label.length - 3) }
    const taken = Math.min(spare + 1, linesOf(paragraph))
    spare -= taken - 1
    return { ...paragraph, lines: taken }
  })
  const longest = cut.toSorted((one, other) => other.text.length - one.text.length).slice(0, spare)
  return cut.map((each) => (longest.includes(each) ? { ...each, lines: each.lines + 1 } : each))
}
