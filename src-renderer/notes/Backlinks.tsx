import type { ReactNode } from 'react'
export function Backlinks({ id }: { id: string }): ReactNode {
  return id && null
}
