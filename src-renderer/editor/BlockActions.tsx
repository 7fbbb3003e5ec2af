import { randomTableOf, rollOnTable, type RandomTable } from '@shared/night/random-table'
import { seedGenerator } from '@shared/rules/dice'
import { formulaName } from '@shared/tray/formula'
import { Dices } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import LinkedText from '../links/LinkedText'
import { journalRoll } from '../state/journal'
import { newId, newSeed } from '../state/random'
import { Button } from '../ui/Button'
import { onDemand } from '../ui/on-demand'
import type { RevealProps } from './RevealButtons'
import type { Block } from './structure'

// It brings the Markdown libraries.
const RevealButtons = onDemand(() => import('./RevealButtons'))

interface BlockActionsProps extends RevealProps {
  kind: Block['kind']
  fromId: string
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

/** What can be done with a drawn block in play: a secret is revealed, and a table rolled. */
export function BlockActions(props: BlockActionsProps): ReactNode {
  const table = props.kind === 'table' && randomTableOf(props.source)
  return (
    <>
      {table && <TableRoll table={table} fromId={props.fromId} />}
      {props.kind !== 'properties' && props.source.includes('[!') && <RevealButtons {...props} />}
    </>
  )
}
