import type { CampaignReader } from '../campaign/records'
import { KNOWLEDGE } from '../night/knowledge'
import { escapeMarkdown } from '../notes/links'
import { linesOf, type NoteTree } from '../notes/tree'
import { playerView } from './view'

const wordsOf = (node: NoteTree['children'][number]): string =>
  escapeMarkdown(linesOf({ type: 'root', children: [node] }).join(' '))

/** “What the players know” as a file. It is written from the page that has passed the gate, so it can say no more. */
export function knowledgeMarkdown(campaign: CampaignReader): string {
  const view = playerView(campaign, { type: 'handout', noteId: KNOWLEDGE.id })
  const blocks = (view.type === 'handout' ? view.body.children : []).map((block) => {
    if (block.type !== 'element') return ''
    if (block.tagName !== 'ul') return `${block.tagName === 'h2' ? '## ' : ''}${wordsOf(block)}`
    return block.children
      .map(wordsOf)
      .filter(Boolean)
      .map((item) => `- ${item}`)
      .join('\n')
  })
  return `${[`# ${KNOWLEDGE.name}`, ...blocks].filter(Boolean).join('\n\n')}\n`
}
