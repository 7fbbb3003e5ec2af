import { checkCount, IMPORT_LIMITS } from '../../notation/import-limits'
import { traitNamed } from '../../notation/names'
import { isHeading, isQuotation, isStatLine, isTraitLine, labelOf, LINE_BREAK, undress } from './lines'

export interface Line {
  number: number
  raw: string
  /** Undressed. */
  text: string
}

export interface Block {
  lines: [Line, ...Line[]]
  hasStats: boolean
  /** The traits that it gives a score. */
  traits: Set<string>
  /** The first line that was joined on across a blank line, after the block already had scores. */
  joined: Line | null
}

/** Rules and code fences part blocks as a blank line does. */
const GAP = /^[\s\u200b\ufeff]*$|^\s{0,8}(?:[-=*_~—][-=*_~— ]{2,200}|```\w{0,20})\s{0,8}$/
const TABLE_RULE = /^\|[-:| ]{3,200}$/

function splitLines(text: string): string[] {
  const lines = text.split(LINE_BREAK, IMPORT_LIMITS.lines + 1)
  checkCount(lines.length, 'lines')
  // A whole post, quoted in a reply.
  const quoted = lines.every((line) => line.startsWith('>') || line.trim() === '')
  return quoted ? lines.map((line) => line.replace(/^> ?/, '')) : lines
}

const startsBlock = ({ raw, text }: Line): boolean => isHeading(raw) || /^\W{0,3}name\W{0,3}[:\t]/i.test(text)

function* paragraphsOf(lines: string[]): Generator<Block['lines']> {
  let open: Block['lines'] | null = null
  let unquoted = 0
  for (const [index, raw] of lines.entries()) {
    if (TABLE_RULE.test(raw)) continue
    const line = { number: index + 1, raw, text: isQuotation(raw) ? raw : undress(raw) }
    const isGap = GAP.test(raw) || line.text === ''
    if (open && !isGap && !startsBlock(line)) {
      open.push(line)
      if (!isQuotation(raw)) checkCount(++unquoted, 'lines in one block')
      continue
    }
    if (open) yield open
    open = isGap ? null : [line]
    unquoted = 1
  }
  if (open) yield open
}

function traitsIn(lines: Line[]): Set<string> {
  const traits = new Set<string>()
  for (const { text } of lines) {
    if (!isTraitLine(text) || /^\W{0,3}erupted/i.test(text)) continue
    for (const [, word = ''] of text.slice(0, 300).matchAll(/\b([a-z]{3,11})[\s:=*]{0,9}\d/gi)) {
      const trait = traitNamed(word)
      if (trait) traits.add(trait)
    }
  }
  return traits
}

export function isSentence(text: string): boolean {
  const words = text.split(' ', 16).length
  return !text.startsWith('"') && (words > 15 || (words > 3 && /[.!?]$/.test(text)))
}

/**
 * Markdown and word processors put blank lines inside a block too. The app quotes any name that could pass for a
 * line of scores, so such a line carries on the block before, if that has room for it.
 */
function carriesOn(before: Block, { lines, hasStats, traits }: Block): boolean {
  const [{ text, raw }] = lines
  if ([...traits].some((trait) => before.traits.has(trait))) return false
  if (/^(?:rogue|will) \d+$/i.test(text) && before.hasStats && lines.length > 1) return false
  const last = labelOf(before.lines.at(-1)?.text ?? '')
  const listOpen = before.lines.length > 1 && last?.value === '' && !isHeading(raw)
  return isStatLine(text) || isQuotation(raw) || (!hasStats && (listOpen || isSentence(text)))
}

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = []
  for (const lines of paragraphsOf(splitLines(text))) {
    const hasStats = lines.some((line) => isStatLine(line.text))
    const block: Block = { lines, hasStats, traits: traitsIn(lines), joined: null }
    const before = blocks.at(-1)
    if (before && carriesOn(before, block)) {
      if (before.hasStats && hasStats) before.joined ??= lines[0]
      before.hasStats ||= hasStats
      for (const trait of block.traits) before.traits.add(trait)
      for (const line of lines) before.lines.push(line)
    } else checkCount(blocks.push(block), 'characters')
  }
  return blocks
}
