import './backups.css'
import type { Backup } from '@shared/ipc/campaign-calls'
import { useState, type ReactNode } from 'react'
import { ListBox, ListBoxItem } from 'react-aria-components'
import { backUpNow } from '../state/desk'
import { notify } from '../state/notices'
import type { Panel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { REASON_NAMES, whenOf } from './backup-words'
import { BackupView } from './BackupView'
import { useChosenBackup } from './chosen-backup'
import { useAnswer } from './use-answer'

function Browser({ backups, onDone }: { backups: Backup[]; onDone: () => void }): ReactNode {
  const [chosenId, setChosenId] = useState(() => useChosenBackup.getState().id)
  const chosen = chosenId === null ? backups[0] : backups.find(({ id }) => id === chosenId)
  if (backups.length === 0)
    return <p>There are no backups yet. They are made as you work, and when the campaign is closed.</p>
  return (
    <div className="backups">
      <ListBox
        className="backups-list"
        aria-label="Backups"
        autoFocus={chosen !== undefined}
        items={backups}
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        selectedKeys={chosen ? [chosen.id] : []}
        onSelectionChange={([id]) => setChosenId(String(id))}
      >
        {(backup) => (
          <ListBoxItem className="list-item" textValue={whenOf(backup)}>
            <strong className="figures">{whenOf(backup)}</strong>
            <span className="soft small-print">{REASON_NAMES[backup.reason]}</span>
          </ListBoxItem>
        )}
      </ListBox>
      {chosen ? (
        <BackupView key={chosen.id} backup={chosen} onDone={onDone} />
      ) : (
        <p role="alert">That version is no longer there. You can choose another from the list.</p>
      )}
    </div>
  )
}

function Listing({ onDone }: { onDone: () => void }): ReactNode {
  const answer = useAnswer('backups:list', null)
  if (!answer) return null
  return answer.ok ? <Browser backups={answer.value} onDone={onDone} /> : <p role="alert">{answer.message}</p>
}

export default function BackupsDialog({ onClose }: Panel<'backups'>): ReactNode {
  const [made, setMade] = useState(0)
  function close(): void {
    useChosenBackup.setState({ id: null })
    onClose()
  }
  async function backUp(): Promise<void> {
    if (!(await backUpNow('asked'))) return
    useChosenBackup.setState({ id: null })
    notify('The campaign is backed up as it is now.')
    setMade((count) => count + 1)
  }
  const footer = (
    <>
      <p className="soft small-print grow">
        Backups stay on this computer. To carry one away, use Save a copy.
      </p>
      <Button onClick={() => void backUp()}>Back up now</Button>
    </>
  )
  return (
    <Dialog title="Backups" size="large" footer={footer} onClose={close}>
      <Listing key={made} onDone={close} />
    </Dialog>
  )
}
