import type { Encounter } from '@shared/campaign/encounter'
import { firstZoneOf, withFirstZones } from '@shared/encounter/map/start-zones'

/** Where a prepared side will start. */
export const sideZoneOf = (encounter: Encounter, sideId: string): string | null =>
  firstZoneOf(encounter.map, withFirstZones(encounter, encounter.roster), sideId)
