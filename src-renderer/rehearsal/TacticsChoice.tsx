import { TACTICS, type Tactics } from '@shared/rehearsal/tactics'
import { TACTICS_NAMES } from '@shared/rehearsal/tactics-text'
import type { ReactNode } from 'react'
import { Segments } from '../ui/fields'

const OPTIONS = TACTICS.map((tactics) => [tactics, `${TACTICS_NAMES[tactics]} tactics`] as const)

export function TacticsChoice(props: { value: Tactics; onChange: (tactics: Tactics) => void }): ReactNode {
  return <Segments label="How they fight" options={OPTIONS} {...props} />
}
