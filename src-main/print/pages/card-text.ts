/** A card cannot grow, so its text is measured in lines of about this many letters. */
const LETTERS_A_LINE = 62

/** East Asian scripts and capitals take more room than other letters. */
function widthOf(letter: string): number {
  if ((letter.codePointAt(0) ?? 0) >= 0x2e80) return 2.2
  if (/[MW]/.test(letter)) return 2
  return /\p{Lu}/u.test(letter) ? 1.4 : 1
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

/** Shares a card's lines out: every paragraph gets one, and the earlier ones get the rest first. */
export function fitted(paragraphs: Paragraph[], lines: number): Paragraph[] {
  const filled = paragraphs.filter(({ text }) => text.trim())
  let spare = lines - filled.length
  return filled.map(({ label, text }) => {
    const paragraph = { label, text: shortened(text, (spare + 1) * LETTERS_A_LINE - label.length - 3) }
    spare = Math.max(0, spare - linesOf(paragraph) + 1)
    return paragraph
  })
}
