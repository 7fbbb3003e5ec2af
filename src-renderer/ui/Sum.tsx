import { handName, type Thrown } from '@shared/rules/dice'
import { signed, sumOf, type Modifier, type Topic } from '@shared/rules/modifiers'
import { memo, type ReactNode } from 'react'
import { openRules } from '../state/pane'

export const RuleLink = memo(function RuleLink({
  topic,
  children,
}: {
  topic: Topic
  children: ReactNode
}): ReactNode {
  return (
    <button type="button" className="link" title="Read the rule" onClick={() => openRules(topic)}>
      {children}
    </button>
  )
})

function facesOf({ hand, faces }: Thrown): string {
  if (faces.length === 0) return `${handName(hand)}, total given`
  if (hand === 'plus-minus') return `Dice ${faces.join(' − ')}`
  return hand === 'one-die' ? 'Die' : `Dice ${faces.join(', ')}`
}

/** A number explained: its modifiers, each a link to its rule, then its dice and its total. */
export function Sum({ modifiers, dice }: { modifiers: readonly Modifier[]; dice?: Thrown }): ReactNode {
  return (
    <div className="sum">
      {modifiers.map(({ label, value, topic }, index) => (
        <div key={index}>
          <RuleLink topic={topic}>{label}</RuleLink>
          <span>{index === 0 ? value : signed(value)}</span>
        </div>
      ))}
      {dice && dice.hand !== 'none' && (
        <div>
          <RuleLink topic={typeof dice.hand === 'number' ? 'tactical' : 'dice'}>{facesOf(dice)}</RuleLink>
          <span>{signed(dice.value)}</span>
        </div>
      )}
      <div className="total">
        <span>Total</span>
        <span>{sumOf(modifiers) + (dice?.value ?? 0)}</span>
      </div>
    </div>
  )
}
