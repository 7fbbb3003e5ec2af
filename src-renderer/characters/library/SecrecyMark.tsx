import { hasSecretName, type Character } from '@shared/campaign/character'
import type { ReactNode } from 'react'

export function SecrecyMark({ character }: { character: Character }): ReactNode {
  if (!hasSecretName(character)) return null
  const { secret, alias } = character
  return (
    <span
      className={secret ? 'chip warn-tone' : 'chip'}
      title={secret ? 'The players see nothing of them' : `The players know them as “${alias}”`}
    >
      {secret ? 'Secret' : 'Alias'}
    </span>
  )
}
