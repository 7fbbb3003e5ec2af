import { checkCount } from '../../notation/import-limits'
import { traitNamed } from '../../notation/names'
import {
  isHeading,
  isQuotation,
  isStatLine,
  isTraitHeadings,
  isTraitLine,
  labelOf,
  withoutGroupLabel,
} from './lines'
import { paragraphsOf, type Line, type Paragraph } from './paragraphs'
import { isScoreLine } from './score-line'

export interface Block {
  lines: Paragraph
  /** Some line is a score or has a known label. */
  hasStats: boolean
  /** The traits that it gives a score. */
  traits: Set<string>
  /** The first line that was joined on across a blank line, after the block already had scores. */
  joined: Line | null
  /** Its last label is for a description or notes. */
  inProse: boolean
}

/** What the writer of a post says to its readers. */
const SMALL_TALK = /\b(?:I|[Mm]e|[Mm]y|[Yy]ou|[Yy]our|[Hh]ope|[Tt]hanks|[Ee]njoy|[Cc]heers)\b/

function traitsIn(lines: Line[]): Set<string> {
  const traits = new Set<string>()
  for (const { text } of lines) {
    if (!isTraitLine(withoutGroupLabel(text)) || /^\W{0,3}erupted/i.test(text)) continue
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
  const [{ text, raw, depth }] = lines
  if ([...traits].some((trait) => before.traits.has(trait))) return false
  if (/^(?:rogue|will) \d+$/i.test(text) && before.hasStats && lines.length > 1) return false
  const last = labelOf(before.lines.at(-1)?.text ?? '')
  const listOpen = before.lines.length > 1 && last?.value === '' && !isHeading(raw)
  if (isStatLine(text) || isQuotation(raw) || withoutGroupLabel(text) !== text) return true
  // A list with blank lines between its items.
  if (before.hasStats && depth > 0 && !isHeading(raw) && traits.size === 0 && isScoreLine(text)) return true
  const isSmallTalk = before.hasStats && !before.inProse && SMALL_TALK.test(text)
  const isProse = isSentence(text) && !isSmallTalk
  return !hasStats && (listOpen || isProse)
}

function blockOf(lines: Paragraph): Block {
  // A name may look like a score: `Guard 2`.
  const hasStats =
    lines.some(({ text }) => isStatLine(text) || isTraitLine(withoutGroupLabel(text))) ||
    lines.some(
      ({ text, raw }, at) => at > 0 && !isQuotation(raw) && (isScoreLine(text) || isTraitHeadings(text)),
    )
  const last = lines.findLast(({ text, raw }) => !isQuotation(raw) && isStatLine(text))
  const inProse =
    last !== undefined && !isTraitLine(last.text) && typeof labelOf(last.text)?.meaning !== 'object'
  return { lines, hasStats, traits: traitsIn(lines), joined: null, inProse }
}

/** A sentence straight above a name and its traits is a paragraph of its own. */
function* withoutLeadIns(paragraphs: Iterable<Paragraph>): Generator<Paragraph> {
  for (const lines of paragraphs) {
    const [first, name, trait] = lines
    const leadsIn =
      name && trait && isSentence(first.text) && !isStatLine(first.text) && isTraitLine(trait.text)
    if (leadsIn && !isStatLine(name.text) && !isSentence(name.text) && !isQuotation(name.raw)) {
      yield [first]
      yield [{ ...name, apart: true }, ...lines.slice(2)]
    } else yield lines
  }
}

export function blocksOf(text: readonly string[]): Block[] {
  const blocks: Block[] = []
  for (const lines of withoutLeadIns(paragraphsOf(text))) {
    const block = blockOf(lines)
    const { hasStats } = block
    const before = blocks.at(-1)
    if (before && carriesOn(before, block)) {
      if (before.hasStats && hasStats) before.joined ??= lines[0]
      before.hasStats ||= hasStats
      if (hasStats) before.inProse = block.inProse
      for (const trait of block.traits) before.traits.add(trait)
      for (const line of lines) before.lines.push(line)
    } else checkCount(blocks.push(block), 'characters')
  }
  return blocks
}
