import { isVehicle } from '@shared/rules/combatant'
import { canHarm, harmTest } from '@shared/rules/harm'
import { signed, sumOf, type Modifier } from '@shared/rules/modifiers'
import { conditionOf, isBoon } from '@shared/rules/powers'
import { hitOf, toHitTest, type Strike } from '@shared/rules/to-hit'
import { Fragment, type ReactNode } from 'react'
import { RuleLink } from '../../ui/Sum'

function Terms({ modifiers }: { modifiers: Modifier[] }): ReactNode {
  return (
    <span>
      <b>{sumOf(modifiers)}</b>{' '}
      {modifiers.map(({ label, value, topic }, index) => (
        <Fragment key={index}>
          {index > 0 && ', '}
          <RuleLink topic={topic}>{label}</RuleLink>
          {modifiers.length > 1 && `\u00a0${index === 0 ? value : signed(value)}`}
        </Fragment>
      ))}
    </span>
  )
}

/** The figures that the odds come from, for the least of the solid hits. */
export function StrikeSums({ strike }: { strike: Strike }): ReactNode {
  if (isBoon(strike.arm)) return null
  const hit = hitOf('basic', strike.how) ?? 'basic'
  const [stun, wound] = [harmTest(strike, hit, 'stun'), harmTest(strike, hit, 'wound')]
  const alike = isVehicle(strike.defender) || sumOf(stun.acting) === sumOf(wound.acting)
  const harms = alike ? [['Damage', wound] as const] : [['Stun', stun] as const, ['Wound', wound] as const]
  const tests = [
    ['To hit', toHitTest(strike)] as const,
    ...(canHarm(strike.arm, strike.defender, strike.rules) && !conditionOf(strike.arm) ? harms : []),
  ]
  return (
    <div className="strike-sums">
      {tests.map(([title, { acting, resisting }], place) => (
        <Fragment key={place}>
          <span className="eyebrow">{title}</span>
          <Terms modifiers={acting} />
          <span>against</span>
          <Terms modifiers={resisting} />
        </Fragment>
      ))}
    </div>
  )
}
