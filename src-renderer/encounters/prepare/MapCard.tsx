import type { Encounter } from '@shared/campaign/encounter'
import { MapIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { Guard } from '../../ui/Guard'
import { onDemand } from '../../ui/on-demand'

const MapEditor = onDemand(() => import('../map/MapEditor'))

export function MapCard({ encounter }: { encounter: Encounter }): ReactNode {
  const [wanted, setWanted] = useState(false)
  return wanted || encounter.map ? (
    <Guard name="The map">
      <MapEditor encounter={encounter} autoFocus={wanted} />
    </Guard>
  ) : (
    <div>
      <Button look="quiet" icon={MapIcon} onClick={() => setWanted(true)}>
        Add a map of zones
      </Button>
    </div>
  )
}
