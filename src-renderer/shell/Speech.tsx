import type { ReactNode } from 'react'
import { useSpeech } from '../state/speech'

export function Speech(): ReactNode {
  return (
    <p className="speech unseen" aria-live="polite" aria-atomic data-react-aria-top-layer>
      {useSpeech((speech) => speech.text)}
    </p>
  )
}
