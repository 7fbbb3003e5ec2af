import type { Action } from '@shared/encounter/actions'
import { bySoonest, isDue } from '@shared/encounter/countdown/count'
import { thenOn } from '@shared/encounter/countdown/next-action'
import type { CountdownFight } from '@shared/encounter/fight'
import type { CountdownFighter } from '@shared/encounter/fighter'
import { objectionTo } from '@shared/encounter/objections'
import { gangOf } from '@shared/encounter/roster'
import { squadDistraction } from '@shared/rules/harm'
import { Dices } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import type { Running } from '../runner/running'
import { mainAction, PASS } from './main-action'
import { grapplingOffer, otherActions } from './other-actions'
import { SomethingElse } from './SomethingElse'
import type { Aim } from './use-aim'

/** Copies can differ in what they carry, have drawn and have fired. */
function canJoinIn(fight: CountdownFight, copy: CountdownFighter, action: Action): boolean {
  return action.type === 'draw' ? copy.stowed.includes(action.weapon) : !objectionTo(fight, copy, action)
}

export function TurnButtons({
  fight,
  send,
  fighter,
  aim,
}: Running<CountdownFight> & { fighter: CountdownFighter; aim: Aim }): ReactNode {
  const turn = `${fight.round} ${fight.count} ${fighter.id}`
  const [improvisingOn, setImprovisingOn] = useState('')
  const fighterId = fighter.id
  const act = (action: Action, together?: string[]): void =>
    void send({ type: 'act', fighterId, action, together })
  const main = mainAction(fight, fighter, aim)
  const passes = main.action === PASS
  // An attack's lag is in the table above, but a reload's can run into later rounds.
  const price = main.action.type === 'reload' && thenOn(fight, fighter, main.action)
  const together = gangOf(fight, fighter)
    .filter((other) => isDue(other) && !other.reeling && canJoinIn(fight, other, main.action))

    .sort(bySoonest)
    .map(({ id }) => id)
  const squad =
    main.action.type === 'distract'
      ? { ...main.action, penalty: squadDistraction(together.length + 1) }
      : main.action
  const grapple = grapplingOffer(fight, fighter, aim.target)
  const entries = (): MenuEntry[] => [
    ...otherActions(fight, fighter, aim.chosen.weapon).map(({ text, action }) => ({
      text: [text, thenOn(fight, fighter, action)].filter(Boolean).join(', '),
      run: () => act(action),
    })),
    { text: 'Something else…', run: () => setTimeout(() => setImprovisingOn(turn)) },
    { text: 'Flee', run: () => send({ type: 'leave', fighterId, how: 'fled' }) },
    { text: 'Surrender', run: () => send({ type: 'leave', fighterId, how: 'surrendered' }) },
  ]
  return (
    <>
      <div className="row wrap main-actions">
        <Button
          look="primary"
          className="main-action"
          keys="Enter"
          data-keys={passes ? 'P' : undefined}
          onClick={() => act(main.action)}
        >
          <span className="clip">{main.text}</span>
        </Button>
        {price && <span className="soft">{price}</span>}
        {together.length > 0 && ['attack', 'distract', 'draw', 'reload'].includes(squad.type) && (
          <Button
            keys="X"
            title="House rule: each spends their next action now"
            onClick={() => act(squad, together)}
          >
            {together.length === 1 ? 'Both' : `All ${together.length + 1}`} {squad.type}
            {squad.type === 'distract' && ` (−${squad.penalty})`}
          </Button>
        )}
        {(main.action.type === 'attack' || main.action.type === 'escape') && (
          <Button
            icon={Dices}
            keys="Shift+Enter"
            title="Stop at each roll: type real dice, spend energy or decide the result"
            onClick={() => send({ type: 'act', fighterId, action: main.action, byHand: true })}
          >
            By hand
          </Button>
        )}
      </div>
      <div className="row wrap">
        <Button small keys="H" onClick={() => send({ type: 'hold', fighterId })}>
          Hold
        </Button>
        {grapple && (
          <Button small keys="C" onClick={() => act(grapple.action)}>
            {grapple.text}
          </Button>
        )}
        {!passes && (
          <Button
            small
            keys="P"
            onClick={() => act(PASS)}
            onMouseMove={() => aim.preview(PASS)}
            onMouseLeave={() => aim.preview(null)}
          >
            Pass
          </Button>
        )}
        <MenuButton label="Other actions" className="small" keys="M" entries={entries}>
          Other actions
        </MenuButton>
      </div>
      {improvisingOn === turn && <SomethingElse fight={fight} fighter={fighter} act={act} />}
    </>
  )
}
