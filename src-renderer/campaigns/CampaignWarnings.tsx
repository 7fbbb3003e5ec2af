import type { Warning } from '@shared/ipc/campaign-calls'
import { Info, TriangleAlert, X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useRecords } from '../state/campaign'
import { openPanel } from '../state/panels'
import { restFocus } from '../state/resting-focus'
import { useSaving } from '../state/saving'
import { undo, useUndoLabels } from '../state/undo'
import { Button, IconButton } from '../ui/Button'
import { dismissWarning, overwriteFile, saveElsewhere, takeFilesVersion } from './actions'
import { useChosenBackup } from './chosen-backup'
import { MERGE_LABEL } from './merges'
import { QuestionsNotice } from './QuestionsNotice'

type Remedy = [text: string, run: () => unknown]

const TONES: Record<Warning['kind'], string> = {
  unsaved: 'danger-tone',
  unwritten: 'warn-tone',
  missing: 'warn-tone',
  replaced: 'warn-tone',
  unprotected: 'warn-tone',
  news: 'select-tone',
}

function remediesFor({ id, kind, backupId, undoable }: Warning, isMergeNext: boolean): Remedy[] {
  const elsewhere: Remedy = ['Save elsewhere…', saveElsewhere]
  const backups: Remedy = [
    backupId ? 'Compare…' : 'Backups…',
    () => {
      useChosenBackup.setState({ id: backupId ?? null })
      openPanel('backups', {})
    },
  ]
  switch (kind) {
    case 'unsaved':
    case 'unwritten':
      return [elsewhere]
    case 'unprotected':
      return []
    case 'missing':
      return [['Write it again', overwriteFile], elsewhere]
    case 'replaced': {
      const keep: Remedy = ['Keep what is on screen', overwriteFile]
      return backupId ? [keep, ['Use the file’s version', () => takeFilesVersion(backupId)], backups] : [keep]
    }
    case 'news': {
      const takeBack = (): unknown => {
        undo()
        return dismissWarning(id)
      }
      return undoable && isMergeNext ? [['Undo', takeBack], backups] : [backups]
    }
  }
}

export function CampaignWarnings(): ReactNode {
  const warnings = useSaving((saving) => saving.warnings)
  const safe = useSaving((saving) => saving.safe)
  const isMergeNext = useUndoLabels((labels) => labels.undo === MERGE_LABEL)
  const questions = useRecords('question').length
  // A remedy takes its warning away, and the focus with it.
  const shown = warnings.map(({ id, kind }) => `${kind} ${id}`).join() + (questions > 0 ? ' questions' : '')
  useEffect(() => (shown ? restFocus : undefined), [shown])
  if (warnings.length + questions === 0) return null
  return (
    <section className="campaign-warnings" aria-label="Warnings about the campaign">
      {warnings.map((warning) => {
        const { id, kind, text } = warning
        return (
          <div key={id} role="alert" className={`callout row wrap ${TONES[kind]}`}>
            {kind === 'news' ? <Info aria-hidden /> : <TriangleAlert aria-hidden />}
            <p className="campaign-words">
              {text}
              {safe &&
                (kind === 'unwritten' || kind === 'missing' || kind === 'replaced') &&
                ' Your changes are safe on this computer.'}
            </p>
            {remediesFor(warning, isMergeNext).map(([label, run]) => (
              <Button key={label} small onClick={() => void run()}>
                {label}
              </Button>
            ))}
            {kind === 'news' && (
              <IconButton small label="Dismiss" icon={X} onClick={() => void dismissWarning(id)} />
            )}
          </div>
        )
      })}
      {questions > 0 && <QuestionsNotice count={questions} />}
    </section>
  )
}
