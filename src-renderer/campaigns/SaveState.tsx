import { Check, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useDesk } from '../state/desk'
import { useSaving } from '../state/saving'
import { Glyph } from '../ui/Glyph'

const LOOKS = {
  saved: { text: 'Saved', Icon: Check },
  // It lasts a few milliseconds after every key, and another icon would only flicker.
  saving: { text: 'Saving', Icon: Check },
  here: { text: 'File out of date', Icon: TriangleAlert },
  unprotected: { text: 'No backups', Icon: TriangleAlert },
  unsafe: { text: 'Not saved', Icon: TriangleAlert },
}

export function SaveState(): ReactNode {
  const path = useDesk((desk) => desk.path)
  const state = useSaving(({ safe, refusal, unanswered, warnings }): keyof typeof LOOKS => {
    if (!safe || refusal !== null) return 'unsafe'
    if (warnings.some(({ kind }) => kind !== 'news' && kind !== 'unprotected')) return 'here'
    if (warnings.some(({ kind }) => kind === 'unprotected')) return 'unprotected'
    return unanswered > 0 ? 'saving' : 'saved'
  })
  const { text, Icon } = LOOKS[state]
  return (
    <span className="save-state" data-state={state} title={path ?? undefined}>
      <Glyph icon={Icon} />
      {text}
    </span>
  )
}
