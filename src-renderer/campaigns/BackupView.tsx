import type { Backup, Difference } from '@shared/ipc/campaign-calls'
import { search } from '@shared/library/search'
import { counted, withCommas } from '@shared/numbers'
import { useMemo, useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { restore } from './actions'
import { whenOf } from './backup-words'
import { DifferenceTable, titleOf } from './DifferenceTable'
import { useAnswer } from './use-answer'

interface Props {
  backup: Backup
  onDone: () => void
}

const MOST_SHOWN = 200
/** Reading a backup is costly, so one that the GM only passes on the way down the list is not read. */
const PAUSE_MS = 300
/** What is gone is what the GM has most likely come for. */
const ORDER: Difference['since'][] = ['deleted', 'changed', 'added']

function Differences({ backup, differences, onDone }: Props & { differences: Difference[] }): ReactNode {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set())
  const [filter, setFilter] = useState('')
  const [busy, setBusy] = useState(false)
  const titled = useMemo(
    () =>
      ORDER.flatMap((since) => differences.filter((each) => each.since === since)).map((each) => ({
        ...each,
        name: titleOf(each),
      })),
    [differences],
  )
  const found = search(titled, filter)

  async function bringBack(ids: string[] | null, what: string): Promise<void> {
    setBusy(true)
    if (await restore(backup.id, ids, what)) onDone()
    else setBusy(false)
  }
  function restoreTicked(): Promise<void> {
    const only = ticked.size === 1 ? differences.find(({ id }) => ticked.has(id)) : undefined
    return bringBack([...ticked], only ? titleOf(only) : counted(ticked.size, 'record'))
  }

  if (differences.length === 0)
    return <p>Its characters, encounters, notes and settings are the same as now.</p>
  return (
    <>
      <div className="row wrap">
        <p className="grow soft">
          {counted(differences.length, 'difference')} from the campaign as it is now.
        </p>
        <TextInput
          label="Find by name"
          placeholder="Find by name"
          type="search"
          className="backups-filter"
          value={filter}
          onChange={setFilter}
        />
      </div>
      <div className="backups-differences">
        <DifferenceTable differences={found.slice(0, MOST_SHOWN)} ticked={ticked} onTick={setTicked} />
        {found.length > MOST_SHOWN && (
          <p className="soft">And {withCommas(found.length - MOST_SHOWN)} more. Find them by name.</p>
        )}
        {found.length === 0 && <p className="soft">No difference has that name.</p>}
      </div>
      <div className="row wrap">
        <p className="grow soft small-print">A restore is backed up first, and can be undone.</p>
        <Button disabled={busy} onClick={() => void bringBack(null, `the campaign of ${whenOf(backup)}`)}>
          Restore everything
        </Button>
        <Button look="primary" disabled={busy || ticked.size === 0} onClick={() => void restoreTicked()}>
          Restore the ticked{ticked.size > 0 && ` (${ticked.size})`}
        </Button>
      </div>
    </>
  )
}

export function BackupView({ backup, onDone }: Props): ReactNode {
  const answer = useAnswer('backups:compare', backup.id, PAUSE_MS)
  return (
    <div className="stack backups-view">
      <h3 className="campaign-words">{backup.reason === 'copy' ? backup.id : whenOf(backup)}</h3>
      {answer === null && <p className="soft">Comparing…</p>}
      {answer?.ok && <Differences backup={backup} differences={answer.value} onDone={onDone} />}
      {answer?.ok === false && (
        <p role="alert" className="callout danger-tone">
          {answer.message}
        </p>
      )}
    </div>
  )
}
