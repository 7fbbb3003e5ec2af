import { rounds } from '@shared/encounter/conditions'
import type { Fighter } from '@shared/encounter/fighter'
import { energyWarnings } from '@shared/library/warnings'
import type { ReactNode } from 'react'
import { OfferButtons } from '../../fights/OfferButton'
import type { CommandOffer } from '../../fights/offers'
import { RuleLink } from '../../ui/Sum'

/** For a summoned kaiju, `fighter` is its summoner. */
export function EnergyBar({ fighter, offers }: { fighter: Fighter; offers: CommandOffer[] }): ReactNode {
  const { sheet, vitals } = fighter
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
        <OfferButtons small offers={offers} />
      </div>
    </div>
  )
}
