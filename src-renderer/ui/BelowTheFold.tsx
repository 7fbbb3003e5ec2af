import { useEffect, useState, type ReactNode } from 'react'
import { afterPaint } from '../state/after-paint'

/** For the end of a page that opens at its top: it is laid out once the rest has been drawn. */
export function BelowTheFold({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(false)
  useEffect(() => afterPaint(() => setDue(true)), [])
  return due && children
}
