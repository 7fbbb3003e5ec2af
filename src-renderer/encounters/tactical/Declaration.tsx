import type { TacticalFight } from '@shared/encounter/fight'
import type { TacticalFighter } from '@shared/encounter/fighter'
import { labelOf } from '@shared/encounter/roster'
import { withApproach } from '@shared/encounter/tactical/intents'
import { defaultPlan, defendIntent } from '@shared/encounter/tactical/plans'
import type { Intent, Plan } from '@shared/encounter/tactical/state'
import { LIMITS } from '@shared/limits'
import { displayName } from '@shared/rules/sheet'
import { Ellipsis } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { afterFrame } from '../../state/after-paint'
import { Button } from '../../ui/Button'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { sideClass } from '../fighter/sides'
import { IntentLine, type Gang } from './IntentLine'

const NOTHING: Plan = { intents: [], bonusDice: 0, secret: false }

/** One fighter's declaration, or a gang's. */
export function Declaration({
  fight,
  send,
  gang,
  onSplit,
}: Running<TacticalFight> & { gang: Gang; onSplit: () => void }): ReactNode {
  const [leader] = gang
  const { intents, bonusDice, secret } = leader.core.plan ?? NOTHING
  const name = gang.length > 1 ? `${gang.length} × ${displayName(leader.sheet)}` : labelOf(fight, leader)
  const remarks = [leader.hidden && 'hidden', bonusDice > 0 && `+${bonusDice}d6`, secret && 'secret intent']
    .filter(Boolean)
    .join(' · ')
  const change = (edit: (plan: Plan, fighter: TacticalFighter) => Partial<Plan>, field?: string): void => {
    const plans = gang.map((fighter) => {
      const plan = fighter.core.plan ?? NOTHING
      return { fighterId: fighter.id, plan: { ...plan, ...edit(plan, fighter) } }
    })
    send({ type: 'declare', plans }, field && `${leader.id}/${field}`)
  }
  const changeIntent = (
    index: number,
    edit: (intent: Intent, fighter: TacticalFighter) => Intent | null,
    field?: string,
  ): void =>
    change(
      (plan, fighter) => {
        const old = plan.intents[index]
        const now = old && edit(old, fighter)
        const edited = plan.intents.flatMap((intent, place) => (place === index ? (now ?? []) : intent))
        // Only a new aim brings a move with it, so that the GM can take one away.
        const isNewAim =
          now?.kind === 'attack' && (now.targetId !== old?.targetId || now.weapon !== old.weapon)
        return { intents: isNewAim ? withApproach(fight, fighter, edited) : edited }
      },
      field && `${index}/${field}`,
    )

  const lines = useRef<HTMLDivElement>(null)
  const defence = (): Intent => defendIntent(leader, fight.rules)
  const firstAction = (fighter: TacticalFighter): Intent =>
    defaultPlan(fight, fighter).intents.at(-1) ?? defence()
  const addAction = (actionOf: (fighter: TacticalFighter) => Intent): void => {
    change((plan, fighter) => ({ intents: [...plan.intents, actionOf(fighter)] }))
    // By then the menu has handed the focus back.
    afterFrame(() => lines.current?.querySelector<HTMLElement>('.intent:last-child select')?.focus())
  }

  // Someone who awaits a foe has no declaration, and an empty one would keep them idle.
  const awaitsFoe = leader.core.plan === null
  const entries: MenuEntry[] = [
    {
      text: 'Add an action (divides the roll)',
      disabled: intents.length >= LIMITS.declaredActions,
      run: () => addAction(defence),
    },
    {
      text: 'One bonus die more',
      disabled: awaitsFoe || bonusDice >= LIMITS.coreDice,
      run: () => change(() => ({ bonusDice: bonusDice + 1 })),
    },
    {
      text: 'One bonus die fewer',
      disabled: bonusDice === 0,
      run: () => change(() => ({ bonusDice: bonusDice - 1 })),
    },
    {
      text: secret ? 'Show the intent to the players' : 'Hide the intent from the players',
      disabled: awaitsFoe,
      run: () => change(() => ({ secret: !secret })),
    },
    ...(gang.length > 1 ? [{ text: 'Declare for each separately', run: onSplit }] : []),
  ]
  return (
    <div className={`declaration ${sideClass(fight.sides, leader.sideId)}`} role="group" aria-label={name}>
      <div className="declaration-name" title={name}>
        <b className="clip">{name}</b>
        {remarks && <span className="soft">{remarks}</span>}
      </div>
      <div ref={lines} className="declaration-intents">
        {intents.length === 0 && (
          <div className="row">
            <span className="soft">{awaitsFoe ? 'Has no foe' : 'Does nothing'}</span>
            <Button small onClick={() => addAction(firstAction)}>
              Declare an action
            </Button>
          </div>
        )}
        {intents.map((intent, index) => (
          <IntentLine
            key={index}
            fight={fight}
            gang={gang}
            index={index}
            intent={intent}
            onChange={(edit, field) => changeIntent(index, edit, field)}
          />
        ))}
      </div>
      <MenuButton
        label={`More for the declaration of ${name}`}
        className="quiet icon small"
        entries={entries}
      >
        <Ellipsis aria-hidden />
      </MenuButton>
    </div>
  )
}
