import './questions.css'
import type { ReactNode } from 'react'

export function QuestionCard({
  kind,
  title,
  children,
}: {
  kind: string
  title: string
  children: ReactNode
}): ReactNode {
  return (
    <div className="card stack question" role="group" aria-label={kind}>
      <div>
        <p className="eyebrow">{kind}</p>
        <h2>{title}</h2>
      </div>
      {children}
    </div>
  )
}
