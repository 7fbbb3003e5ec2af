import { areFoes } from '@shared/encounter/alliances'
import { byNumber } from '@shared/encounter/copies'
import type { TacticalFight } from '@shared/encounter/fight'
import type { TacticalFighter } from '@shared/encounter/fighter'
import { findFighter, findScenery, isStanding, labelOf, sceneryLabel } from '@shared/encounter/roster'
import { smashTest, standingScenery } from '@shared/encounter/scenery'
import { armOf, intentObjection, isMove, isRolled, moveIntent } from '@shared/encounter/tactical/intents'
import { blowOdds, intentChances } from '@shared/encounter/tactical/odds'
import type { Intent } from '@shared/encounter/tactical/state'
import { otherLabels } from '@shared/player/labels'
import { chanceThat, percent } from '@shared/rules/chances'
import { isPlayer } from '@shared/rules/combatant'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { NumberInput, Select, TextInput, type Options } from '../../ui/fields'
import { worseChance } from '../turn/brief-odds'
import { choiceKeyOf, destinations, giantsAbout, intentChoices } from './intent-choices'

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

/** The chance that a smash or a distraction comes off. A total under 1 comes to nothing. */
function DeedOdds({
  fight,
  gang: [fighter],
  intent,
}: Pick<IntentProps, 'fight' | 'gang' | 'intent'>): ReactNode {
  const { plan } = fighter.core
  if (!plan) return <span />
  const objection = !plan.intents.some(isMove) && intentObjection(fight, fighter, intent)
  if (objection)
    return (
      <span className="intent-odds soft" title={objection.reason}>
        <span>No</span> <span>chance</span>
      </span>
    )
  const acts = chanceThat(intentChances(fight, fighter, plan, intent), (total) => total >= 1)
  const thing = findScenery(fight, intent.targetId)
  const harms = thing
    ? worseChance(fight, smashTest(fight, fighter, armOf(fighter, intent, fight.rules), thing), thing)
    : 1
  return (
    <span className="intent-odds soft figures">
      <span>{percent(acts * harms)}</span> <span>{thing ? 'to harm' : 'to work'}</span>
    </span>
  )
}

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

function targetOptions({ fight, gang, intent: { kind } }: IntentProps): Options<string> {
  const [fighter] = gang
  if (kind === 'smash') return standingScenery(fight).map((thing) => [thing.id, sceneryLabel(fight, thing)])
  const others =
    kind === 'distract'
      ? giantsAbout(fight, fighter)
      : fight.fighters.filter((other) => !gang.includes(other) && isStanding(other))
  // A player names a target as their screen does.
  const seenAs = isPlayer(fighter) ? otherLabels(fight) : undefined
  return byNumber(others)
    .sort((a, b) => Number(areFoes(fight, fighter, b)) - Number(areFoes(fight, fighter, a)))
    .map((target) => [
      target.id,
      [labelOf(fight, target), seenAs?.get(target.id)].filter(Boolean).join(', seen as '),
    ])
}

/** Whom or what the action is aimed at, where it leads, or the GM's words for it. */
function Detail(props: IntentProps): ReactNode {
  const { fight, gang, index, intent, onChange } = props
  const { kind, targetId } = intent
  if (kind === 'reload' || kind === 'take-cover') return <span />
  if (kind === 'move') {
    const options = destinations(fight, gang[0], index).map((zone) => [zone.id, displayName(zone)] as const)
    return (
      <Select
        label="To"
        value={intent.zoneId ?? ''}
        options={options}
        onChange={(zoneId) => onChange(() => moveIntent(zoneId))}
      />
    )
  }
  if (kind !== 'attack' && kind !== 'smash' && kind !== 'distract') {
    return (
      <TextInput
        label="What"
        placeholder={kind === 'defend' ? 'How' : 'What'}
        value={intent.text}
        onChange={(text) => onChange((old) => ({ ...old, text }), 'text')}
      />
    )
  }
  const spread = gang.some(({ core }) => core.plan?.intents[index]?.targetId !== targetId)
  return (
    <Select
      label="Target"
      value={spread ? null : targetId}
      options={[
        ...(spread || !targetId ? [[null, spread ? 'Each their own' : 'Nobody'] as const] : []),
        ...targetOptions(props),
      ]}
      onChange={(chosen) => onChange((old) => ({ ...old, targetId: chosen ?? old.targetId }))}
    />
  )
}

export function IntentLine(props: IntentProps): ReactNode {
  const { fight, gang, index, intent, onChange } = props
  const choices = intentChoices(fight, gang[0], index)
  return (
    <div className="intent">
      <Select
        label="Action"
        value={choices.find(({ key }) => key === choiceKeyOf(intent))}
        options={choices.map((choice) => [choice, choice.text] as const)}
        onChange={(choice) => choice && onChange(choice.make)}
      />
      <Detail {...props} />
      {isRolled(intent) && (
        <NumberInput
          label="Adjustment"
          title="Adjustment"
          value={intent.adjustment}
          onChange={(adjustment) => onChange((old) => ({ ...old, adjustment }), 'adjustment')}
        />
      )}
      {intent.kind === 'attack' && <Odds fight={fight} gang={gang} index={index} />}
      {(intent.kind === 'smash' || intent.kind === 'distract') && (
        <DeedOdds fight={fight} gang={gang} intent={intent} />
      )}
    </div>
  )
}
