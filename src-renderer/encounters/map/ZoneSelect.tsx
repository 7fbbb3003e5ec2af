import { findZone, type ZoneMap } from '@shared/encounter/map/state'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Select } from '../../ui/fields'

interface ZoneSelectProps {
  map: ZoneMap | null
  label: string
  value: string | null | undefined
  /** What no zone is called, where that is a choice. */
  none?: string
  onChange: (zoneId: string | null) => void
}

/** Where someone or something starts. With no map there is nothing to choose. */
export function ZoneSelect({ map, label, value, none, onChange }: ZoneSelectProps): ReactNode {
  if (!map) return null
  const zones = map.zones.map((zone) => [zone.id, `In ${displayName(zone)}`] as const)
  return (
    <Select<string | null>
      className="zone-select"
      label={label}
      value={findZone(map, value)?.id ?? (none ? null : (map.zones[0]?.id ?? null))}
      options={none ? [[null, none], ...zones] : zones}
      onChange={onChange}
    />
  )
}
