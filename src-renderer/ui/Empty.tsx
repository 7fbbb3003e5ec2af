import type { ReactNode } from 'react'

/** A screen with nothing on it yet says what to do. */
export function Empty({
  title,
  text,
  children,
}: {
  title: string
  text: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="empty" tabIndex={-1} data-rest>
      <h2>{title}</h2>
      <p>{text}</p>
      {children && <div className="row wrap">{children}</div>}
    </div>
  )
}
