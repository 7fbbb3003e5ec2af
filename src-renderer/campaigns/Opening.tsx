import type { ReactNode } from 'react'
import { useDesk } from '../state/desk'

export function Opening(): ReactNode {
  const name = useDesk((desk) => desk.opening)
  return (
    name !== null && (
      <div className="opening card campaign-words" role="alert">
        <b>Opening {name}…</b>
        <p className="soft">A large file takes longest the first time, when every record is checked.</p>
      </div>
    )
  )
}
