import { rounds } from '@shared/encounter/conditions'
import type { Fighter } from '@shared/encounter/fighter'
import { energyWarnings } from '@shared/library/warnings'
import { usesEnergy } from '@shared/party/eruptions'
import { isVehicle } from '@shared/rules/combatant'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { RuleLink } from '../../ui/Sum'
import type { Running } from '../runner/running'
import { energyActions } from './energy-actions'

/** Out of a plain human's way, unless it is `asked` for. */
export function EnergyBar({
  fight,
  send,
  fighter,
  asked = false,
}: Running & { fighter: Fighter; asked?: boolean }): ReactNode {
  const { sheet, vitals } = fighter
  if (isVehicle(fighter) || !(asked || usesEnergy(sheet) || vitals.eruption)) return null
  const steering = vitals.eruption?.steeredBy === 'gm' ? 'the GM steers' : 'in control'
  return (
    <div className="callout mystic-tone stack tight" role="group" aria-label="Energy">
      <p className="small-print">
        <RuleLink topic="energy">Primal</RuleLink> <b>{vitals.primal}</b> · Celestial{' '}
        <b>{vitals.celestial}</b>
        {vitals.eruption && ` · Erupted for ${rounds(vitals.primal)} more, ${steering}`}
      </p>
      {energyWarnings({ nature: sheet.nature, vitals }).map((text) => (
        <p key={text} className="problem small-print">
          {text}
        </p>
      ))}
      <div className="row wrap energy-actions">
        {energyActions(fight, fighter).map(({ text, title, keys, command }, index) => (
          <Button
            key={index}
            small
            title={title}
            keys={asked ? undefined : keys}
            onClick={() => send(command)}
          >
            {text}
          </Button>
        ))}
      </div>
    </div>
  )
}
