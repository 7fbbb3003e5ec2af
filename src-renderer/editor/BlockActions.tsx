import type { EditorView } from '@codemirror/view'
import { randomTableOf, rollOnTable, type RandomTable } from '@shared/night/random-table'
import { revealedCallout } from '@shared/night/secret-callout'
import type { Span } from '@shared/notes/gm-spans'
import { seedGenerator } from '@shared/rules/dice'
import { formulaName } from '@shared/tray/formula'
import { Dices, Eye, MonitorUp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import LinkedText from '../links/LinkedText'
import { journalRoll, lineFor } from '../state/journal'
import { openPanel } from '../state/panels'
import { newId, newSeed } from '../state/random'
import { Button } from '../ui/Button'
import { brings } from './stored-text'
import type { Block } from './structure'

interface BlockActionsProps {
  kind: Block['kind']
  /** The block's Markdown, with the ids of its links. */
  source: string
  fromId: string
  view: EditorView
  /** Where the block is now in the editor's text. */
  range: () => Span
}

function TableRoll({ table, fromId }: { table: RandomTable; fromId: string }): ReactNode {
  const [result, setResult] = useState('')
  const roll = (): void => {
    const text = rollOnTable(table, seedGenerator(newSeed()))
    setResult(text)
    journalRoll(newId(), text)
  }
  return (
    <>
      <Button small icon={Dices} onClick={roll}>
        Roll {formulaName(table.formula)}
      </Button>
      <span role="status" className="grow">
        <LinkedText text={result} fromId={fromId} />
      </span>
    </>
  )
}

function RevealButtons({ source, view, range }: BlockActionsProps): ReactNode {
  const revealed = revealedCallout(source)
  if (!revealed) return null
  const reveal = (isShown: boolean): void => {
    const { from, to, text } = view.state.doc.lineAt(range().start)
    const records = lineFor({ about: 'secret', text: revealed.text, shared: true })
    // The editor's own text has no ids in its links.
    const insert = revealedCallout(text)?.firstLine ?? text
    view.dispatch({ changes: { from, to, insert }, annotations: brings.of({ records }), userEvent: 'reveal' })
    if (isShown) openPanel('player', { handoutId: records[0]?.id })
  }
  return (
    <>
      <Button small icon={Eye} title="The players now know this" onClick={() => reveal(false)}>
        Reveal
      </Button>
      <Button small look="quiet" icon={MonitorUp} onClick={() => reveal(true)}>
        Reveal and show
      </Button>
    </>
  )
}

/** What can be done with a drawn block in play: a secret is revealed, and a table rolled. */
export function BlockActions(props: BlockActionsProps): ReactNode {
  if (props.kind === 'callout') return <RevealButtons {...props} />
  const table = props.kind === 'table' && randomTableOf(props.source)
  return table && <TableRoll table={table} fromId={props.fromId} />
}
