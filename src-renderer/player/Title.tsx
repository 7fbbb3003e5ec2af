import type { ReactNode } from 'react'

/** About what one line holds in the large type. */
const LARGE_LETTERS = 28

export function Title({ text }: { text: string }): ReactNode {
  return <h1 className={text.length > LARGE_LETTERS ? 'long' : undefined}>{text}</h1>
}
