import type { Backup } from '@shared/ipc/campaign-calls'

export const REASON_NAMES: Record<Backup['reason'], string> = {
  auto: 'Automatic',
  asked: 'Made by you',
  opened: 'The file as it was opened',
  deletion: 'Before a deletion',
  import: 'Before an import',
  restore: 'Before a restore',
  merge: 'Before changes came in from elsewhere',
  migration: 'Before a new file format',
  mine: 'Yours, before an outside change',
  theirs: 'The outside version in a conflict',
  'last-saved': 'As last saved on this computer',
  copy: 'A sync tool’s copy',
}

export const whenOf = ({ at }: Backup): string =>
  new Date(at).toLocaleString('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  })
