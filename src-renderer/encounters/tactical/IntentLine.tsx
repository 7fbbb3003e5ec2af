import { byNumber } from '@shared/encounter/copies'
import type { TacticalFight } from '@shared/encounter/fight'
import type { Fighter, TacticalFighter } from '@shared/encounter/fighter'
import { findFighter, isStanding, labelOf, likelyTarget } from '@shared/encounter/roster'
import { blowOdds, intentChances } from '@shared/encounter/tactical/odds'
import { attackIntent, defendIntent } from '@shared/encounter/tactical/plans'
import type { Intent } from '@shared/encounter/tactical/state'
import { otherLabels } from '@shared/player/labels'
import { percent } from '@shared/rules/chances'
import { isPlayer } from '@shared/rules/combatant'
import { currentProfile } from '@shared/rules/kaiju'
import type { ReactNode } from 'react'
import { NumberInput, Select, TextInput, type Options } from '../../ui/fields'

export type Gang = [TacticalFighter, ...TacticalFighter[]]

interface IntentProps {
  fight: TacticalFight
  gang: Gang
  /** Its place in each member's plan. */
  index: number
  /** The first member's. */
  intent: Intent
  onChange: (edit: (intent: Intent, fighter: TacticalFighter) => Intent | null, field?: string) => void
}

const OTHER_KINDS: Options<string> = [
  ['defend', 'Defend'],
  ['task', 'Other, rolled'],
  ['no-roll', 'Other, no roll'],
  ['none', 'Nothing'],
]

function Odds({ fight, gang, index }: Pick<IntentProps, 'fight' | 'gang' | 'index'>): ReactNode {
  const blows = gang.flatMap((attacker) => {
    const { plan } = attacker.core
    const intent = plan?.intents[index]
    const target = findFighter(fight, intent?.targetId ?? null)
    if (!plan || !intent || !target || !isStanding(target)) return []
    const odds = blowOdds(fight, { attacker, intent, target }, intentChances(fight, attacker, plan, intent))
    const [hit, hurt] = [`${percent(odds.hit)} hit`, `${percent(odds.hurt)} hurt`]
    const title = `${labelOf(fight, attacker)} against ${labelOf(fight, target)}: ${hit}, ${hurt}, knocks out ${percent(odds.knockout)}, mortal ${percent(odds.mortal)}`
    return { hit, hurt, title }
  })
  const [first] = blows
  if (!first) return <span />
  const alike = blows.every(({ hit, hurt }) => hit === first.hit && hurt === first.hurt)
  return (
    <span className="intent-odds soft figures" title={blows.map(({ title }) => title).join('\n')}>
      <span>{alike ? first.hit : 'Odds'}</span>
      <span>{alike ? first.hurt : 'differ'}</span>
    </span>
  )
}

export function IntentLine({ fight, gang, index, intent, onChange }: IntentProps): ReactNode {
  const [fighter] = gang
  const spread = gang.some(({ core }) => core.plan?.intents[index]?.targetId !== intent.targetId)
  const { rules } = fight
  const { arms } = currentProfile(fighter, rules)
  const targets = byNumber(fight.fighters.filter((other) => !gang.includes(other) && isStanding(other)))
  targets.sort((a, b) => Number(a.sideId === fighter.sideId) - Number(b.sideId === fighter.sideId))
  // A player names a target as their screen does.
  const seenAs = isPlayer(fighter) ? otherLabels(fight) : undefined
  const bothNames = (target: Fighter): string =>
    [labelOf(fight, target), seenAs?.get(target.id)].filter(Boolean).join(', seen as ')
  const chooseKind = (kind: string): void =>
    onChange((old, who) => {
      const arm = arms.find(({ key }) => `attack ${key}` === kind)
      if (arm)
        return attackIntent(
          arm,
          old.targetId ?? likelyTarget(fight, who)?.id ?? targets[0]?.id ?? null,
          rules,
        )
      if (kind === 'defend') return defendIntent(who, rules)
      return kind === 'task' || kind === 'no-roll'
        ? { kind, text: old.text, targetId: null, weapon: null, adjustment: 0 }
        : null
    })
  return (
    <div className="intent">
      <Select
        label="Action"
        value={intent.kind === 'attack' ? `attack ${intent.weapon}` : intent.kind}
        options={[...arms.map(({ key }) => [`attack ${key}`, key] as const), ...OTHER_KINDS]}
        onChange={chooseKind}
      />
      {intent.kind === 'attack' ? (
        <Select
          label="Target"
          value={spread ? null : intent.targetId}
          options={[
            ...(spread || !intent.targetId ? [[null, spread ? 'Each their own' : 'Nobody'] as const] : []),
            ...targets.map((target) => [target.id, bothNames(target)] as const),
          ]}
          onChange={(targetId) => onChange((old) => ({ ...old, targetId: targetId ?? old.targetId }))}
        />
      ) : (
        <TextInput
          label="What"
          placeholder={intent.kind === 'defend' ? 'How' : 'What'}
          value={intent.text}
          onChange={(text) => onChange((old) => ({ ...old, text }), 'text')}
        />
      )}
      {intent.kind !== 'no-roll' && (
        <NumberInput
          label="Adjustment"
          title="Adjustment"
          value={intent.adjustment}
          onChange={(adjustment) => onChange((old) => ({ ...old, adjustment }), 'adjustment')}
        />
      )}
      <Odds fight={fight} gang={gang} index={index} />
    </div>
  )
}
