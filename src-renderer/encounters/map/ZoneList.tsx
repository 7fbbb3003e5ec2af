import { isDrawn } from '@shared/board/layout'
import { withRevealed } from '@shared/encounter/map/revealing'
import { findZone, MOST_COVER, type BorderKind, type ZoneMap } from '@shared/encounter/map/state'
import { displayName } from '@shared/rules/sheet'
import { PenLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../ui/Button'
import { Check, NumberInput, Select, type Options } from '../../ui/fields'

const BORDERS: Options<BorderKind> = [
  ['open', 'Open'],
  ['sight', 'Sight only'],
  ['way', 'Way only'],
]

interface ZoneListProps {
  map: ZoneMap
  /** `field` makes a run of keystrokes one undo. */
  onChange: (map: ZoneMap, field?: string) => void
  onDraw: (zoneId: string) => void
}

/** Each zone's cover and whether it is revealed, and each border's kind. */
export function ZoneList({ map, onChange, onDraw }: ZoneListProps): ReactNode {
  const { zones, borders } = map
  return (
    <div className="stack tight zone-list">
      {zones.map((zone) => (
        <div key={zone.id} className="row" role="group" aria-label={displayName(zone)}>
          <b className="grow clip">{displayName(zone)}</b>
          <label className="row soft small-print">
            Cover
            <NumberInput
              label={`Cover in ${displayName(zone)}`}
              min={0}
              max={MOST_COVER}
              value={zone.cover}
              onChange={(cover) =>
                onChange(
                  { ...map, zones: zones.map((each) => (each === zone ? { ...zone, cover } : each)) },
                  `${zone.id}/cover`,
                )
              }
            />
          </label>
          <Check
            label="Revealed"
            title="The players also see any zone in which they see someone stand"
            value={zone.revealed}
            onChange={(revealed) => onChange(withRevealed(map, [zone.id], revealed))}
          />
          {isDrawn(map) && (
            <IconButton
              small
              label={`Draw ${displayName(zone)}`}
              icon={PenLine}
              onClick={() => onDraw(zone.id)}
            />
          )}
        </div>
      ))}
      {borders.length > 0 && <h3 className="eyebrow">Borders</h3>}
      {borders.map((border) => {
        const ends = border.between.flatMap((id) => findZone(map, id) ?? []).map(displayName)
        return (
          <div key={border.between.join()} className="row">
            <span className="grow clip">{ends.join(' – ')}</span>
            <Select
              label={`Border between ${ends.join(' and ')}`}
              value={border.kind}
              options={BORDERS}
              onChange={(kind) =>
                onChange({
                  ...map,
                  borders: borders.map((each) => (each === border ? { ...border, kind } : each)),
                })
              }
            />
          </div>
        )
      })}
    </div>
  )
}
