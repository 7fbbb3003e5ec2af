import type { Armoury } from '../../campaign/armoury'
import { cite } from '../../notation/misread'
import { CharacterReader } from '../fields/character-reader'
import { noFindings, type Findings } from '../findings'
import { blocksOf, isSentence, type Block } from './blocks'
import { isHeading, isStatLine, readNameLine } from './lines'
import { BlockReader } from './read-block'

const ROW_OF_CELLS = /(?:[\t,;|] ?\d{1,3}){3}/
const SCORE_IN_NAME = /\b(?:pro|str|ath|awa|wil)[a-z]{0,8}[\s:=]{1,3}\d/i

function readBlock({ lines: [first, ...rest], joined }: Block, findings: Findings, armoury: Armoury): void {
  const where = `Line ${first.number}`
  const reader = new CharacterReader(findings, readNameLine(first.raw), armoury)
  if (!first.text.startsWith('"')) {
    if (ROW_OF_CELLS.test(first.text)) {
      reader.refuse(where, 'This looks like a row of a table. Include the heading row, with a Name column.')
    } else if (isStatLine(first.text) || SCORE_IN_NAME.test(first.text)) {
      reader.warnAt(where)('The first line of a block is its name, so any scores on it are not read.')
    } else if (rest.length === 0) reader.warnAt(where)('There is only a name, so every trait is 10.')
  }
  if (joined) reader.warnAt(`Line ${joined.number}`)('No name follows the blank line, so the block goes on.')
  new BlockReader(reader).read(rest)
  reader.close(where)
}

/** Stat blocks, as the app writes them or as people type them. */
export function readText(text: string, armoury: Armoury): Findings {
  const findings = noFindings()
  const blocks = blocksOf(text)
  const anyStats = blocks.some(({ hasStats }) => hasStats)
  for (const block of blocks) {
    const [first] = block.lines
    if (!block.hasStats && (isSentence(first.text) || (anyStats && isHeading(first.raw)))) {
      const message = `${cite(first.text)} has no scores under it, and is left out.`
      findings.warnings.push({ where: `Line ${first.number}`, message })
    } else readBlock(block, findings, armoury)
  }
  return findings
}
