import './reveal.css'
import type { EditorView } from '@codemirror/view'
import { revealedCallout, secretsIn, type Secret } from '@shared/night/secret-callout'
import type { Span } from '@shared/notes/gm-spans'
import { withLinksInWords } from '@shared/notes/wiki-links'
import { Eye, MonitorUp } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { lineFor } from '../state/journal'
import { openPanel } from '../state/panels'
import { Button } from '../ui/Button'
import { brings } from './stored-text'

export interface RevealProps {
  /** The block's Markdown, with the ids of its links. */
  source: string
  view: EditorView
  /** Where the block is now in the editor's text. */
  range: () => Span
}

export default function RevealButtons({ source, view, range }: RevealProps): ReactNode {
  const secrets = useMemo(() => secretsIn(source), [source])
  const reveal = ({ text, line, column }: Secret, isShown: boolean): void => {
    const { doc } = view.state
    const opening = doc.line(doc.lineAt(range().start).number + line)
    // The editor's own text has no ids in its links.
    const insert = revealedCallout(opening.text.slice(column))?.firstLine
    if (!insert) return
    const records = lineFor({ about: 'secret', text, shared: true })
    view.dispatch({
      changes: { from: opening.from + column, to: opening.to, insert },
      annotations: brings.of({ records }),
      userEvent: 'reveal',
    })
    if (isShown) openPanel('player', { handoutId: records[0]?.id })
  }
  return secrets.map((secret) => (
    <div key={secret.line} className="row md-reveal">
      <Button small icon={Eye} title="The players now know this" onClick={() => reveal(secret, false)}>
        Reveal
      </Button>
      <Button small look="quiet" icon={MonitorUp} onClick={() => reveal(secret, true)}>
        Reveal and show
      </Button>
      {(secrets.length > 1 || secret.line > 0) && (
        <span className="grow clip soft small-print">{withLinksInWords(secret.text, campaign)}</span>
      )}
    </div>
  ))
}
