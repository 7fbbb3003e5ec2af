import { KNOWLEDGE } from '@shared/night/knowledge'
import { NoteBody } from '@shared/notes/NoteBody'
import { knowledgeMarkdown } from '@shared/player/knowledge-markdown'
import { playerView } from '@shared/player/view'
import { FileDown, MonitorUp, Printer } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'

async function exportKnowledge(): Promise<void> {
  const content = knowledgeMarkdown(campaign)
  const result = await bridge.call('file:export', {
    name: KNOWLEDGE.name,
    extension: 'md',
    content,
    encoding: 'utf8',
  })
  if (!result.ok) notify(`The file was not saved. ${result.message}`, 'problem')
  else if (result.value) notify(`Saved ${result.value.fileName}.`)
}

/** The page as the players would get it. */
export default function KnowledgeDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [view] = useState(() => playerView(campaign, { type: 'handout', noteId: KNOWLEDGE.id }))
  const show = (): void => {
    onClose()
    openPanel('player', { handoutId: KNOWLEDGE.id })
  }
  const print = (): void => {
    onClose()
    openPanel('print', {
      subject: { type: 'pack', noteIds: [KNOWLEDGE.id], encounterIds: [], withoutCast: true },
    })
  }
  const footer = (
    <>
      <Button icon={MonitorUp} onClick={show}>
        Show to the players
      </Button>
      <Button icon={FileDown} onClick={() => void exportKnowledge()}>
        Export as Markdown
      </Button>
      <Button look="primary" icon={Printer} onClick={print}>
        Print…
      </Button>
    </>
  )
  return (
    <Dialog title={KNOWLEDGE.name} footer={footer} onClose={onClose}>
      <article className="knowledge" tabIndex={0} aria-label="The page">
        {view.type === 'handout' && <NoteBody tree={view.body} components={{ h2: 'h3' }} />}
      </article>
    </Dialog>
  )
}
