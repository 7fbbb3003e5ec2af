import type { ReactNode } from 'react'

/** For a flex box that keeps spaces. A label that is cut short keeps its copy's number. */
export function CopyLabel({ text }: { text: string }): ReactNode {
  const number = / \d+$/.exec(text)?.[0] ?? ''
  return (
    <>
      <span className="clip">{text.slice(0, text.length - number.length)}</span>
      {number}
    </>
  )
}
