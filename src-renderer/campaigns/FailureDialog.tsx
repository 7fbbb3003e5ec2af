import type { Backup, Failure } from '@shared/ipc/campaign-calls'
import { counted } from '@shared/numbers'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { forgetFailure, pickCampaign, recoverCampaign } from './actions'
import { REASON_NAMES, whenOf } from './backup-words'

function titleOf(backup: Backup | null): string {
  if (!backup) return 'What is left of the damaged file'
  return backup.reason === 'last-saved' ? REASON_NAMES[backup.reason] : whenOf(backup)
}

function findFile(): void {
  forgetFailure()
  void pickCampaign()
}

export default function FailureDialog({ failure: { path, message, ways } }: { failure: Failure }): ReactNode {
  const [busy, setBusy] = useState(false)
  function recover(backupId: string | null): void {
    setBusy(true)
    void recoverCampaign(backupId).finally(() => setBusy(false))
  }
  return (
    <Dialog
      title="The campaign did not open"
      footer={
        <>
          <Button onClick={findFile}>Find the file…</Button>
          <Button onClick={forgetFailure}>{ways.length > 0 ? 'Not now' : 'OK'}</Button>
        </>
      }
      onClose={forgetFailure}
    >
      <div className="stack">
        <div role="alert" className="callout danger-tone campaign-words">
          <p>
            <strong>{message}</strong> Nothing has been written to it.
          </p>
          <p className="small-print">{path}</p>
        </div>
        {ways.length > 0 && (
          <>
            <p>Choose a version to carry on from. It becomes a new file, and keeps all the backups.</p>
            <ul className="plain-list campaign-list" aria-label="Versions that open">
              {ways.map(({ backup, characters }) => (
                <li key={backup?.id ?? ''}>
                  <button className="list-item" disabled={busy} onClick={() => recover(backup?.id ?? null)}>
                    <strong>{titleOf(backup)}</strong>
                    <span className="soft small-print">
                      {backup && backup.reason !== 'last-saved' && `${REASON_NAMES[backup.reason]} · `}
                      {counted(characters, 'character')}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Dialog>
  )
}
