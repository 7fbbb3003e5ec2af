import type { Encounter } from '@shared/campaign/encounter'
import { update } from '../../state/commit'

/** `field` makes a run of keystrokes one undo. */
export type EditEncounter = (label: string, edit: (draft: Encounter) => void, field?: string) => void

export function editorOf({ id }: Encounter): EditEncounter {
  return (label, edit, field) => update('encounter', id, label, edit, { merge: field && `${id}/${field}` })
}
