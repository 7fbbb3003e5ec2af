import type { Vitals } from '@shared/rules/vitals'

export interface VitalsProps {
  vitals: Vitals
  /** `label` completes "Undo …"; edits in a row with the same `merge` key are one gesture. */
  onChange: (edit: (draft: Vitals) => void, label: string, merge?: string) => void
}
