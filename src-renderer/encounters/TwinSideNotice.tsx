import type { Side } from '@shared/encounter/fight'
import { sharesName } from '@shared/encounter/sides'
import type { ReactNode } from 'react'

export function TwinSideNotice({ sides, side }: { sides: readonly Side[]; side: Side }): ReactNode {
  if (!sharesName(sides, side)) return null
  return <p className="problem small-print">Another side has this name. They still fight each other.</p>
}
