import type { Armoury } from '../../campaign/armoury'
import { cite } from '../../notation/misread'
import { quote } from '../../notation/names'
import { CharacterReader } from '../fields/character-reader'
import { noFindings, type Findings } from '../findings'
import { blocksOf, isSentence, type Block } from './blocks'
import { frontMatterOf, type FrontMatter } from './front-matter'
import { isStatLine, isTraitLine, readNameLine } from './lines'
import { splitLines, type Line } from './paragraphs'
import { BlockReader } from './read-block'

const ROW_OF_CELLS = /(?:[\t,;|] ?\d{1,3}){3}/
const SCORE_IN_NAME = /\b(?:pro|str|ath|awa|wil)[a-z]{0,8}[\s:=]{1,3}\d/i

const isRowOfCells = ({ text }: Line): boolean => !text.startsWith('"') && ROW_OF_CELLS.test(text)

function readBlock({ lines: [first, ...rest], joined }: Block, findings: Findings, armoury: Armoury): void {
  const where = `Line ${first.number}`
  const reader = new CharacterReader(findings, readNameLine(first.raw), armoury)
  if (isRowOfCells(first)) {
    reader.refuse(where, 'This looks like a row of a table. Include the heading row, with a Name column.')
  } else if (!first.text.startsWith('"') && (isStatLine(first.text) || SCORE_IN_NAME.test(first.text))) {
    reader.warnAt(where)('The first line of a block is its name, so any scores on it are not read.')
  }
  if (joined) reader.warnAt(`Line ${joined.number}`)('No name follows the blank line, so the block goes on.')
  const body = new BlockReader(reader)
  body.read(rest)
  // Another game's traits are read as skills.
  if (body.hasLoneScores && reader.draft.small.traits.children.length === 0 && !reader.draft.erupted)
    reader.warnAt(where)('No trait was read, so every trait is 10.')
  reader.close(where)
}

/** Front matter with a name or a trait is one character's. Any other, such as tags, is everyone's in the file. */
function withFrontMatter(matter: FrontMatter, blocks: Block[], findings: Findings): Block[] {
  const add = (block: Block): Block => {
    const [name, next, ...rest] = block.lines
    const own = next ? [{ ...next, apart: true }, ...rest] : []
    return { ...block, hasStats: true, lines: [name, ...matter.lines, ...own] }
  }
  const hasTraits = matter.lines.some(({ text }) => isTraitLine(text))
  if (matter.name === null && !hasTraits) return blocks.map((block) => (block.hasStats ? add(block) : block))

  const [first, ...others] = blocks
  const title = first?.lines[0].text ?? ''
  const isUntitled = !first || isSentence(title) || isStatLine(title)
  if (first && !isUntitled && [null, readNameLine(first.lines[0].raw)].includes(matter.name))
    return [add(first), ...others]
  if (matter.name === null)
    findings.warnings.push({ where: 'Line 1', message: 'The front matter gives no name.' })
  const text = quote(matter.name ?? '')
  const name = { number: 1, raw: text, text, depth: 0, apart: true }
  const body = isUntitled ? (first?.lines ?? []) : []
  const named = add({
    lines: [name, ...body],
    hasStats: true,
    traits: new Set(),
    joined: null,
    inProse: false,
  })
  return [named, ...(isUntitled ? others : blocks)]
}

/** Stat blocks, as the app writes them or as people type them. */
export function readText(text: string, armoury: Armoury): Findings {
  const findings = noFindings()
  const lines = splitLines(text)
  const matter = frontMatterOf(lines)
  const blocks = blocksOf(lines.fill('', 0, matter?.length ?? 0))
  for (const block of matter ? withFrontMatter(matter, blocks, findings) : blocks) {
    if (block.hasStats || isRowOfCells(block.lines[0])) readBlock(block, findings, armoury)
    else {
      for (const { number, text: start } of block.lines.filter(({ apart }) => apart))
        findings.warnings.push({
          where: `Line ${number}`,
          message: `${cite(start)} has no scores under it, and is left out.`,
        })
    }
  }
  return findings
}
