import './exchange.css'
import { Download } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Panel } from '../state/panels'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Segments } from '../ui/fields'
import { ProgressLine } from './ProgressLine'
import { useCharacterExport } from './use-character-export'
import { useMarkdownExport } from './use-markdown-export'

const SUBJECTS = [
  ['characters', 'Characters'],
  ['markdown', 'The campaign, as Markdown'],
] as const

export default function ExportDialog({ characterIds, onClose }: Panel<'export'>): ReactNode {
  const [subject, setSubject] = useState<(typeof SUBJECTS)[number][0]>(
    !characterIds && useView.getState().screen === 'notes' ? 'markdown' : 'characters',
  )
  const forms = {
    characters: useCharacterExport(characterIds, onClose),
    markdown: useMarkdownExport(onClose),
  }
  const { body, buttons, save, underway } = forms[subject]
  const footer = (
    <>
      {underway && <ProgressLine {...underway} />}
      <Button onClick={onClose}>Cancel</Button>
      {buttons}
      <Button look="primary" icon={Download} autoFocus disabled={save.disabled} onClick={save.run}>
        {save.label}
      </Button>
    </>
  )
  return (
    <Dialog title="Export" footer={footer} onClose={onClose}>
      <div className="export stack">
        <Segments label="What to export" value={subject} options={SUBJECTS} onChange={setSubject} />
        {body}
      </div>
    </Dialog>
  )
}
