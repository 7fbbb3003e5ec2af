import type { ZoneMap } from '@shared/encounter/map/state'
import { ZoneSelect } from '../map/ZoneSelect'
import { MOST_PEOPLE, type Scenery } from '@shared/encounter/fight'
import { X, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../ui/Button'
import { NumberInput, TextInput } from '../../ui/fields'

export type SceneryFields = Pick<Scenery, 'name' | 'toughness' | 'people' | 'zoneId'>

interface SceneryLineProps {
  thing: Scenery
  map: ZoneMap | null
  /** Numbered, where others share its name. */
  label: string
  icon: LucideIcon
  /** `field` makes a run of keystrokes one undo. */
  onChange: (changes: Partial<SceneryFields>, field: string) => void
  onRemove: () => void
}

/** A structure or a crowd in the builder. */
export function SceneryLine({
  thing,
  map,
  label,
  icon: Icon,
  onChange,
  onRemove,
}: SceneryLineProps): ReactNode {
  const { id, name, toughness, people } = thing
  return (
    <div className="row prepare-structure">
      <Icon aria-hidden />
      <TextInput
        className="bare"
        label={`Name of ${label}`}
        size={Math.max(8, name.length)}
        value={name}
        onChange={(typed) => onChange({ name: typed }, `${id}/name`)}
      />
      <label className="row soft small-print">
        Toughness
        <NumberInput
          label={`Toughness of ${label}`}
          value={toughness}
          onChange={(typed) => onChange({ toughness: typed }, `${id}/toughness`)}
        />
      </label>
      <label className="row soft small-print">
        People
        <NumberInput
          className="head-count"
          label={`People in ${label}`}
          min={0}
          max={MOST_PEOPLE}
          value={people}
          onChange={(typed) => onChange({ people: typed }, `${id}/people`)}
        />
      </label>
      <ZoneSelect
        map={map}
        label={`Zone of ${label}`}
        value={thing.zoneId}
        onChange={(zoneId) => onChange({ zoneId }, `${id}/zone`)}
      />
      <IconButton small label={`Remove ${label}`} icon={X} onClick={onRemove} />
    </div>
  )
}
