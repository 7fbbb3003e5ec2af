import type { ReactNode } from 'react'

/** A headed part of the sheet. */
export function Part({
  title,
  hint,
  children,
}: {
  title: string
  hint?: string
  children: ReactNode
}): ReactNode {
  return (
    <section className="sheet-part">
      <h3>
        {title}
        {hint && <span> {hint}</span>}
      </h3>
      {children}
    </section>
  )
}
