import { usesEnergy } from '@shared/party/eruptions'
import { duration, REELING_PENALTY, STUN_ROUNDS, WOUND_EFFECTS } from '@shared/rules/injury'
import { ENERGY_LIMITS, ENERGY_NAMES, type Energy } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import type { Sheet } from '@shared/rules/sheet'
import { SEVERITIES, type Vitals } from '@shared/rules/vitals'
import { DAMAGE_STATES, type DamageState } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'
import { Block, Boxes, useDocument } from './parts'
import { afflictionsOf, capitalised } from './wording'

const WOUND_BOXES = 3
const ENERGY_PIPS = 10

function Track({
  name,
  boxes,
  children,
}: {
  name: string
  boxes: ReactNode
  children?: ReactNode
}): ReactNode {
  return (
    <p className="track">
      <b>{name}</b> {boxes} <small>{children}</small>
    </p>
  )
}

function WoundTrack({ vitals }: { vitals: Vitals }): ReactNode {
  return SEVERITIES.map((severity) => {
    const effects = WOUND_EFFECTS[severity]
    const taken = vitals.wounds.filter((wound) => wound.severity === severity).length
    return (
      <Track key={severity} name={capitalised(severity)} boxes={<Boxes count={WOUND_BOXES} ticked={taken} />}>
        {signed(effects.penalty)}
        {effects.bleedsOutIn && `; dies in ${duration(effects.bleedsOutIn)}, first aid ${effects.firstAid}`}
        {taken > WOUND_BOXES && ` (${taken} taken)`}
      </Track>
    )
  })
}

function InjuryTracks({ vitals }: { vitals: Vitals }): ReactNode {
  return (
    <>
      <Block title="Wounds">
        <WoundTrack vitals={vitals} />
      </Block>
      <Block title="Stun">
        <Track name="Basic" boxes={<Boxes count={1} />}>
          loses an action; {signed(REELING_PENALTY)} to defend
        </Track>
        <Track name="Special" boxes={<Boxes count={STUN_ROUNDS} />}>
          rounds without action or defence
        </Track>
        <Track name="Exceptional" boxes={<Boxes count={1} ticked={vitals.down === 'knocked-out' ? 1 : 0} />}>
          knocked out
        </Track>
      </Block>
    </>
  )
}

/** A vehicle is damaged as a structure is. */
export function DamageBoxes({ damage = 'intact' }: { damage?: DamageState }): ReactNode {
  return DAMAGE_STATES.slice(1).map((state, step) => (
    <span key={state}>
      <Boxes count={1} ticked={DAMAGE_STATES.indexOf(damage) > step ? 1 : 0} /> {state}
    </span>
  ))
}

function stateOf(vitals: Vitals): string[] {
  return [vitals.down === 'dead' && 'Dead', vitals.eruption && 'Erupted', ...afflictionsOf(vitals)].filter(
    (words) => typeof words === 'string',
  )
}

function Pips({ name, held, most }: { name: string; held: number; most: number }): ReactNode {
  const count = Math.min(most, ENERGY_PIPS)
  return (
    <Track name={name} boxes={<Boxes round count={count} ticked={held} />}>
      {held > 0 && held}
    </Track>
  )
}

/** What changes in play, with the campaign's present state ticked. */
export function Tracks({
  vitals,
  sheet,
  damage,
  blank,
}: {
  vitals: Vitals
  sheet: Sheet
  damage?: DamageState
  blank?: boolean
}): ReactNode {
  const { rules } = useDocument()
  const { nature } = sheet
  const energies: Energy[] = usesEnergy(sheet) ? ['primal', 'celestial'] : []
  const karma = blank || rules.dice === 'middle' || vitals.karma > 0
  const state = stateOf(vitals)
  return (
    <div className="tracks">
      {nature === 'vehicle' ? (
        <Block title="Damage">
          <p className="track damage-track">
            <DamageBoxes damage={damage} />
          </p>
        </Block>
      ) : (
        <InjuryTracks vitals={vitals} />
      )}
      {(energies.length > 0 || karma) && (
        <div className="pips">
          {energies.map((energy) => (
            <Pips
              key={energy}
              name={ENERGY_NAMES[energy]}
              held={vitals[energy]}
              most={ENERGY_LIMITS[nature][energy][1]}
            />
          ))}
          {karma && <Pips name="Karma" held={vitals.karma} most={Infinity} />}
        </div>
      )}
      {state.length > 0 && (
        <p className="state">
          <b>Now:</b> {state.join(' · ')}
        </p>
      )}
    </div>
  )
}
