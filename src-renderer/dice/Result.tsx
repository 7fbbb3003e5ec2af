import { signed } from '@shared/rules/modifiers'
import { displayName } from '@shared/rules/sheet'
import { verdictOf } from '@shared/tray/history'
import { Sparkles } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { RuleLink } from '../ui/Sum'
import { RollView, toneOfRoll, verdictOfRoll } from './RollView'
import type { Offer, Rolling } from './use-roll'

function offerName({ spend, payer }: Offer): string {
  const who = payer ? displayName(payer) : 'The roller'
  return `${who} ${spend.takes === 'own-high' ? 'takes the high die' : 'forces the low die'}`
}

export function Result({
  rolling: { shown, actor, offers, spend },
  marked,
  onSpent,
}: {
  rolling: Rolling
  marked: number[]
  onSpent: () => void
}): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const id = shown?.id
  useEffect(() => void (id && box.current?.scrollIntoView({ block: 'nearest' })), [id])
  const [outcome] = shown?.outcomes ?? []
  return (
    <div
      ref={box}
      role="group"
      aria-label="Result"
      className={shown ? `tray-result ${toneOfRoll(shown)}` : 'unseen'}
    >
      <div role="status">
        {shown && (
          <p key={shown.id} className="tray-verdict">
            <span>
              <strong>{verdictOfRoll(shown)}</strong>
              {actor && ` for ${actor}`}
            </span>{' '}
            {outcome?.type === 'test' && (
              <RuleLink topic="tests">
                Margin {outcome.result.margin === 0 ? 0 : signed(outcome.result.margin)}
              </RuleLink>
            )}
          </p>
        )}
      </div>
      {shown && <RollView roll={shown} marked={marked} />}
      {offers.length > 0 && <p className="eyebrow">Spend 1 Karma</p>}
      {offers.map((offer) => (
        <Button
          key={offer.spend.by + offer.spend.takes}
          className="tray-offer"
          icon={Sparkles}
          onClick={() => {
            spend(offer)
            onSpent()
          }}
        >
          <span className="grow">{offerName(offer)}</span>{' '}
          <strong>
            {verdictOf(offer.outcome)}
            {actor && offer.spend.by === 'resisting' && ` for ${actor}`}
          </strong>
        </Button>
      ))}
    </div>
  )
}
