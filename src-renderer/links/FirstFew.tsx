import { withCommas } from '@shared/numbers'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'

const MORE_AT_ONCE = 100

interface FirstFewProps<T> {
  items: readonly T[]
  first?: number
  /** It gives the key too. */
  show: (item: T) => ReactNode
}

/** The start of a list that may be long, and a button for more. */
export function FirstFew<T>({ items, first = 12, show }: FirstFewProps<T>): ReactNode {
  const [shown, setShown] = useState(first)
  return (
    <>
      {items.slice(0, shown).map(show)}
      {items.length > shown && (
        <Button small look="quiet" onClick={() => setShown(shown + MORE_AT_ONCE)}>
          {withCommas(items.length - shown)} more
        </Button>
      )}
    </>
  )
}
