import { MUNDANE_LIMIT } from '@shared/rules/scores'
import type { ReactNode } from 'react'
import { RuleLink } from '../ui/Sum'

export function OnlyEpic({ name }: { name: string }): ReactNode {
  return (
    <p>
      Only <RuleLink topic="epic-damage">epic damage</RuleLink> harms {name}, and this attack rates no more
      than {MUNDANE_LIMIT}.
    </p>
  )
}
