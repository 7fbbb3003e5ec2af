import { withCommas } from '@shared/numbers'
import type { ReactNode } from 'react'
import type { Progress } from './import-worker'

export interface Underway {
  doing: string
  /** Absent for work that is done in one piece. */
  progress?: Progress | null
}

export function ProgressLine({ doing, progress }: Underway): ReactNode {
  return (
    <label className="row grow soft">
      <progress value={progress?.done} max={progress?.of} />
      {progress ? `${doing}: ${withCommas(progress.done)} of ${withCommas(progress.of)}` : `${doing}…`}
    </label>
  )
}
