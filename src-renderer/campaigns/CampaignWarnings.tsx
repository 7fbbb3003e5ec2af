import type { Warning } from '@shared/ipc/campaign-calls'
import { Info, TriangleAlert, X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { openPanel } from '../state/panels'
import { restFocus } from '../state/resting-focus'
import { useSaving } from '../state/saving'
import { Button, IconButton } from '../ui/Button'
import { dismissWarning, keepVersion, saveElsewhere } from './actions'
import { useChosenBackup } from './chosen-backup'

type Remedy = [text: string, run: () => unknown]

const TONES: Record<Warning['kind'], string> = {
  unsaved: 'danger-tone',
  unwritten: 'warn-tone',
  missing: 'warn-tone',
  conflict: 'warn-tone',
  news: 'select-tone',
}

function remediesFor({ kind, backupId }: Warning): Remedy[] {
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
    case 'missing':
      return [['Write it again', () => keepVersion('mine')], elsewhere]
    case 'conflict':
      return [
        ['Keep mine', () => keepVersion('mine')],
        ['Use the file’s', () => keepVersion('theirs')],
        backups,
      ]
    case 'news':
      return [backups]
  }
}

export function CampaignWarnings(): ReactNode {
  const warnings = useSaving((saving) => saving.warnings)
  const safe = useSaving((saving) => saving.safe)
  // A remedy takes its warning away, and the focus with it.
  const shown = warnings.map(({ id, kind }) => `${kind} ${id}`).join()
  useEffect(() => (shown ? restFocus : undefined), [shown])
  if (warnings.length === 0) return null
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
                (kind === 'unwritten' || kind === 'missing') &&
                ' Your changes are safe on this computer.'}
            </p>
            {remediesFor(warning).map(([label, run]) => (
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
    </section>
  )
}
