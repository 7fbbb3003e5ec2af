import type { Character } from '@shared/campaign/character'
import type { ReactNode } from 'react'
export function VitalsPanel({ character }: { character: Character }): ReactNode {
  return character.id && null
}
