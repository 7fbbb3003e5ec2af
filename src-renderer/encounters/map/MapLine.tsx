import { MAP_LINE_HINT, readMapLine } from '@shared/encounter/map/read-line'
import type { ZoneMap } from '@shared/encounter/map/state'
import { writeMapLine } from '@shared/encounter/map/write-line'
import { LIMITS } from '@shared/limits'
import { useId, useState, type ReactNode } from 'react'
import { newId } from '../../state/random'
import { TextInput } from '../../ui/fields'

interface MapLineProps {
  map: ZoneMap | null
  autoFocus?: boolean
  onChange: (map: ZoneMap | null) => void
}

/** The zones as one line. It is read on Enter or on leaving, since half a name would be another zone. */
export function MapLine({ map, autoFocus, onChange }: MapLineProps): ReactNode {
  const hintId = useId()
  const [typed, setTyped] = useState<string | null>(null)
  const [told, setTold] = useState<{ problem?: string; notes?: string[] }>({})
  const read = (): void => {
    if (typed === null) return
    const reading = readMapLine(typed, map, newId)
    setTold(reading)
    if (reading.problem !== undefined) return
    setTyped(null)
    if (typed !== writeMapLine(map)) onChange(reading.map)
  }
  return (
    <div className="stack tight">
      <TextInput
        label="Zones"
        placeholder="Yard - Floor - Catwalk"
        maxLength={LIMITS.textLength}
        spellCheck={false}
        autoFocus={autoFocus}
        aria-invalid={told.problem !== undefined}
        aria-describedby={hintId}
        value={typed ?? writeMapLine(map)}
        onChange={setTyped}
        onBlur={read}
        onKeyDown={({ key }) => key === 'Enter' && read()}
      />
      <p id={hintId} role="status" className={told.problem ? 'problem small-print' : 'soft small-print'}>
        {told.problem ?? (told.notes?.join(' ') || MAP_LINE_HINT)}
      </p>
    </div>
  )
}
