import type { Action } from '@shared/encounter/actions'
import { upheavalOf } from '@shared/encounter/catch-up'
import { interruptersOf } from '@shared/encounter/countdown/count'
import type { Fight } from '@shared/encounter/fight'
import { findFighter, labelOf, nameOf } from '@shared/encounter/roster'
import { smashTest, standingStructures } from '@shared/encounter/scenery'
import type { Step, StepOf } from '@shared/encounter/steps'
import { counterArms, counterattack, strikeOf } from '@shared/encounter/strikes'
import { withAnd } from '@shared/numbers'
import { attackOdds, holdChance } from '@shared/rules/attack-odds'
import { percent, testChances } from '@shared/rules/chances'
import { findArm, isVehicle } from '@shared/rules/combatant'
import { canHarm, DISTRACTIONS } from '@shared/rules/harm'
import { WRESTLING } from '@shared/rules/profile'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { RuleLink } from '../../ui/Sum'
import { digitKey, weaponKey } from '../runner/keys'
import type { Running } from '../runner/running'
import { OnlyEpic } from '../turn/HarmWarning'
import { OddsTable } from '../turn/OddsTable'
import { QuestionCard } from './QuestionCard'

type OfferProps<T extends Step['type']> = Running & { step: StepOf<T> }

function Decline({ send, children }: Pick<Running, 'send'> & { children: string }): ReactNode {
  return (
    <Button keys="N" onClick={() => send({ type: 'decline' })}>
      {children}
    </Button>
  )
}

export function CounterOffer({ fight, send, step }: OfferProps<'offer-counter'>): ReactNode {
  const [chosen, choose] = useState<string>()
  const [fighter, target] = [findFighter(fight, step.by), findFighter(fight, step.on)]
  if (!fighter || !target) return null
  const arms = counterArms(fight, fighter, target)
  const arm = arms.find(({ key }) => key === chosen) ?? arms[0]
  const weapon = arm?.key ?? ''
  const rows = arms.map(({ key }, index) => {
    const odds = attackOdds(strikeOf(fight, fighter, target, counterattack(target, key)))
    return {
      name: key,
      detail: '',
      keys: weaponKey(index),
      chosen: key === weapon,
      odds,
      choose: () => choose(key),
    }
  })
  return (
    <QuestionCard
      kind="Counterattack"
      title={`${labelOf(fight, fighter)} can strike back at ${labelOf(fight, target)}`}
    >
      <OddsTable vehicle={isVehicle(target)} groups={[{ title: 'A free attack', rows }]} />
      {arm && !canHarm(arm, target, fight.rules) && (
        <div className="callout warn-tone">
          <OnlyEpic name={labelOf(fight, target)} />
        </div>
      )}
      <div className="row wrap">
        <Button look="primary" keys="Enter" onClick={() => send({ type: 'counter', weapon })}>
          Counterattack
        </Button>
        {weapon === WRESTLING && (
          <Button keys="V" onClick={() => send({ type: 'counter', weapon, forHold: true })}>
            Take a hold (
            {percent(holdChance(strikeOf(fight, fighter, target, counterattack(target, weapon, true))))})
          </Button>
        )}
        <Button keys="Shift+Enter" onClick={() => send({ type: 'counter', weapon, byHand: true })}>
          By hand
        </Button>
        <Decline send={send}>Let it go</Decline>
      </div>
    </QuestionCard>
  )
}

const DEEDS: Record<Action['type'], string> = {
  attack: 'attack',
  distract: 'distract',
  smash: 'smash',
  close: 'grapple',
  'break-away': 'break away from',
  tend: 'give first aid to',
  'talk-down': 'talk down',
  draw: 'draw the',
  reload: 'reload the',
  escape: 'try to escape',
  'come-down': 'try to come down',
  other: 'act',
}

function deedOf(fight: Fight, action: Action): string {
  if (action.type === 'other' && action.text === '') return 'pass'
  const object =
    'targetId' in action ? nameOf(fight, action.targetId) : 'weapon' in action ? action.weapon : ''
  return `${DEEDS[action.type]} ${object}`.trim()
}

export function InterruptOffer({ fight, send, step }: OfferProps<'offer-interrupt'>): ReactNode {
  const { action } = step
  const actor = findFighter(fight, step.by)
  if (!actor) return null
  const joining = fight.steps.filter(({ type }) => type === 'perform').length
  const who = `${labelOf(fight, actor)} ${joining > 0 ? `and ${joining} more are` : 'is'}`
  return (
    <QuestionCard kind="Interrupt" title={`${who} about to ${deedOf(fight, action)}`}>
      <div className="row wrap">
        <Button look="primary" keys="Enter" data-keys="N" onClick={() => send({ type: 'decline' })}>
          Keep holding
        </Button>
        {interruptersOf(fight, actor).map((holder, index) => (
          <Button
            key={holder.id}
            keys={digitKey(index)}
            onClick={() => send({ type: 'step-in', fighterId: holder.id })}
          >
            {labelOf(fight, holder)} interrupts
          </Button>
        ))}
      </div>
    </QuestionCard>
  )
}

export function DistractionOffer({ fight, send, step }: OfferProps<'offer-distraction'>): ReactNode {
  return (
    <QuestionCard kind="Distraction" title={`How much does it distract ${nameOf(fight, step.on)}?`}>
      <p className="soft">
        Only <RuleLink topic="epic-damage">epic damage</RuleLink> harms a giant. A distraction spoils its
        attacks until its next action is over.
      </p>
      <div className="row wrap">
        {DISTRACTIONS.map((penalty) => (
          <Button
            key={penalty}
            look={penalty === 1 ? 'primary' : undefined}
            keys={String(penalty)}
            data-keys={penalty === 1 ? 'Enter' : undefined}
            onClick={() => send({ type: 'distract', penalty })}
          >
            −{penalty} to its attacks
          </Button>
        ))}
        <Decline send={send}>Not at all</Decline>
      </div>
    </QuestionCard>
  )
}

export function SceneryOffer({ fight, send, step }: OfferProps<'offer-scenery'>): ReactNode {
  const fighter = findFighter(fight, step.by)
  const arm = fighter && findArm(fighter, step.weapon, fight.rules)
  return (
    <QuestionCard kind="Scenery" title={`${nameOf(fight, step.by)} misses. What is hit instead?`}>
      <p className="soft">
        A <RuleLink topic="structures">structure</RuleLink> in the way is left at least damaged.
      </p>
      <div className="row wrap">
        {arm &&
          standingStructures(fight).map((structure, index) => (
            <Button
              key={structure.id}
              look={index === 0 ? 'primary' : undefined}
              keys={digitKey(index)}
              data-keys={index === 0 ? 'Enter' : undefined}
              onClick={() => send({ type: 'hit-scenery', structureId: structure.id })}
            >
              {displayName(structure)}:{' '}
              {percent(testChances(smashTest(fight, fighter, arm, structure), fight.rules).exceptional)} to
              collapse
            </Button>
          ))}
        <Decline send={send}>Nothing</Decline>
      </div>
    </QuestionCard>
  )
}

export function CatchUpOffer({ fight, send, step }: OfferProps<'catch-up'>): ReactNode {
  const news = step.changes.flatMap((change) => {
    const fighter = findFighter(fight, change.fighterId)
    return fighter ? `${labelOf(fight, fighter)} ${upheavalOf(fighter, change) ?? 'has changed'}` : []
  })
  return (
    <QuestionCard kind="Since this fight last ran" title={withAnd(news)}>
      <div className="row wrap">
        <Button look="primary" keys="Enter" onClick={() => send({ type: 'decline' })}>
          Go on
        </Button>
      </div>
    </QuestionCard>
  )
}
