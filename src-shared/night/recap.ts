import type { JournalLine } from '../campaign/night'
import type { CampaignReader } from '../campaign/records'
import { writeLink } from '../notes/links'
import { plainTextForPlayers } from '../notes/markdown'
import { clockName } from '../party/clock'
import { isMarkdownLine } from './journal'
import { isForPlayers } from './reveals'

type Worded = Pick<JournalLine, 'about' | 'text'>

const LINK_OR_MARK = /(\[\[[^[\]\n]+\]\])|[\\`*_[\]<>&]/g

function bullet({ about, text }: Worded): string {
  const markdown = isMarkdownLine({ about })
    ? text
    : text.replace(LINK_OR_MARK, (mark, link?: string) => link ?? `\\${mark}`)
  return `- ${markdown.trim().replaceAll('\n', '\n  ')}`
}

/**
 * A line as an item of the players' list, or nothing. The GM's own text goes line by line, since a comment that is left
 * open in one could turn a comment in the next inside out. Its links and names have still to pass the gate.
 */
export function playersBullet(line: Worded & { playersText?: string | null }): string {
  // A link that was written straight back would be taken for one that was left open.
  const links: string[] = []
  const text = plainTextForPlayers(line.playersText ?? line.text, ({ label, id, words, embed }) =>
    embed ? '' : `\ufdd0${links.push(writeLink(label, id, words)) - 1}\ufdd1`,
  ).replace(/\ufdd0(\d+)\ufdd1/g, (_, place: string) => links[Number(place)] ?? '')
  return text.trim() && bullet({ about: line.about, text })
}

export function section(title: string, bullets: string[]): string {
  const list = bullets.filter(Boolean).join('\n')
  return list && `## ${title}\n\n${list}`
}

export const paragraphs = (parts: string[]): string => parts.filter(Boolean).join('\n\n')

const PARTS: Record<JournalLine['about'], string> = {
  jotting: 'What happened',
  roll: 'What happened',
  fight: 'What happened',
  event: 'What happened',
  met: 'People',
  npc: 'People',
  reveal: 'What came to light',
  secret: 'What came to light',
  award: 'Karma',
}

function inParts(lines: JournalLine[], write: (line: JournalLine) => string): string {
  const titles = [...new Set(Object.values(PARTS))]
  return paragraphs(
    titles.map((title) => section(title, lines.filter(({ about }) => PARTS[about] === title).map(write))),
  )
}

export const gmRecap = (lines: JournalLine[]): string =>
  inParts(lines, (line) =>
    bullet(line.about === 'event' ? { ...line, text: `${clockName(line.at)}: ${line.text}` } : line),
  )

export const playersRecap = (campaign: CampaignReader, lines: JournalLine[]): string =>
  inParts(
    lines.filter((line) => isForPlayers(campaign, line)),
    playersBullet,
  )
