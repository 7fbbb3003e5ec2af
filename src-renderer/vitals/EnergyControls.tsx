import { beingOf, type Character } from '@shared/campaign/character'
import { duration } from '@shared/rules/injury'
import {
  afterBacklash,
  canCalm,
  cannotErupt,
  ENERGY_NAMES,
  eruptionSecondsLeft,
  eruptionTest,
  fuelOf,
} from '@shared/rules/kaiju'
import { displayName } from '@shared/rules/sheet'
import { Flame, Zap } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import { Button } from '../ui/Button'
import { RuleLink } from '../ui/Sum'
import { Chance } from './Chance'
import { editorFor } from './change-vitals'
import { doInScene } from './scene-actions'
import { TalkDown } from './TalkDown'
import { PoolInput } from './VitalsEditor'

function KaijuButtons({ kaiju }: { kaiju: Character }): ReactNode {
  const { rules } = useSettings()
  const being = beingOf(kaiju)
  const odds = <Chance test={eruptionTest(being, being, rules)} />
  if (kaiju.vitals.eruption) {
    // The key keeps Come down from turning into Erupt under the focus.
    return (
      <Fragment key="erupted">
        <Button small onClick={() => doInScene(kaiju, { type: 'steer' })}>
          Steer{odds}
        </Button>
        <Button small onClick={() => doInScene(kaiju, { type: 'come-down' })}>
          Come down{odds}
        </Button>
      </Fragment>
    )
  }
  const obstacle = cannotErupt(being, rules)
  return (
    <>
      <Button
        small
        disabled={obstacle !== null}
        title={obstacle ?? undefined}
        onClick={() => doInScene(kaiju, { type: 'resist' })}
      >
        Resist{odds}
      </Button>
      <Button
        small
        icon={Flame}
        disabled={obstacle !== null}
        title={obstacle ?? 'By choice'}
        onClick={() => doInScene(kaiju, { type: 'erupt' })}
      >
        Erupt
      </Button>
    </>
  )
}

function Actions({ character }: { character: Character }): ReactNode {
  const { rules } = useSettings()
  const { vitals, nature, powers } = character
  const fuel = fuelOf(character)
  const { shaken, roll } = afterBacklash(beingOf(character))
  return (
    <div className="eruption-actions">
      <Button
        small
        icon={Zap}
        title="Adds 1 Primal"
        onClick={() => doInScene(character, { type: 'backlash' })}
      >
        Backlash
        {roll && <Chance test={eruptionTest(shaken, shaken, rules)} to={roll} />}
      </Button>
      {(nature === 'kaiju' || vitals.eruption) && <KaijuButtons kaiju={character} />}
      <Button
        small
        title="Costs 1 Celestial"
        disabled={!canCalm(beingOf(character))}
        onClick={() => doInScene(character, { type: 'calm' })}
      >
        Burn 1 Primal
      </Button>
      {powers.map(
        (power, index) =>
          power.cost > 0 && (
            <Button
              key={index}
              small
              title={power.text}
              disabled={vitals[fuel] < power.cost}
              onClick={() => doInScene(character, { type: 'power', index })}
            >
              {displayName(power)}{' '}
              <span className="vitals-chance">
                {power.cost} {ENERGY_NAMES[fuel]}
              </span>
            </Button>
          ),
      )}
    </div>
  )
}

/** Energy and eruptions outside a fight.  */
export function EnergyControls({ character }: { character: Character }): ReactNode {
  const { vitals } = character
  return (
    <div role="group" aria-label="Energy" className="vitals">
      <div className="row wrap">
        <PoolInput pool="primal" {...editorFor(character)} />
        <PoolInput pool="celestial" {...editorFor(character)} />
      </div>
      {vitals.eruption && vitals.down !== 'dead' && (
        <p className="callout mystic-tone">
          <strong>
            <RuleLink topic="eruption">Erupted</RuleLink>
          </strong>
          , with {duration(eruptionSecondsLeft(vitals))} left. The{' '}
          {vitals.eruption.steeredBy === 'gm' ? 'GM' : 'player'} steers.
        </p>
      )}
      {vitals.down === null && <Actions character={character} />}
      {vitals.down === null && vitals.eruption && <TalkDown kaiju={character} />}
    </div>
  )
}
