import { Check, Ellipsis, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSaving } from '../state/saving'
import { useDesk } from './desk'

const LOOKS = {
  saved: { text: 'Saved', Icon: Check },
  saving: { text: 'Saving', Icon: Ellipsis },
  here: { text: 'File out of date', Icon: TriangleAlert },
  unsafe: { text: 'Not saved', Icon: TriangleAlert },
}

export function SaveState(): ReactNode {
  const path = useDesk((desk) => desk.path)
  const state = useSaving(({ safe, refusal, unanswered, warnings }): keyof typeof LOOKS => {
    if (!safe || refusal !== null) return 'unsafe'
    if (warnings.some(({ kind }) => kind !== 'news')) return 'here'
    return unanswered > 0 ? 'saving' : 'saved'
  })
  const { text, Icon } = LOOKS[state]
  return (
    <span className="save-state" data-state={state} title={path ?? undefined}>
      <Icon aria-hidden />
      {text}
    </span>
  )
}
