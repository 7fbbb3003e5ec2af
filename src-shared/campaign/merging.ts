import type { Encounter } from './encounter'
import { logIds } from './log'

/** Another record, or one field of it. */
export interface Place {
  id: string
  field?: string
}

/**
 * Where a kind departs from the usual merge of two computers' edits, which goes field by field, through text by line,
 * and through a list by its items' ids or names.
 */
export interface Merging<R> {
  /** Each set of fields is taken whole from one version. */
  units?: (keyof R & string)[][]
  /** Where both versions changed the unit that holds `field`, these places are taken from the same version as it. */
  companions?: { field: keyof R & string; of: (record: R) => Place[] }
  /** The later version stands, and the GM is not asked. It is so for every kind that is not undoable. */
  neverAsks?: true
}

export const ENCOUNTER_MERGING: Merging<Encounter> = {
  units: [
    ['fight', 'logLength', 'order'],
    ['sides', 'roster'],
    // Its borders name its zones, and its zones are drawn on its picture.
    ['map'],
  ],
  companions: {
    field: 'fight',
    of: ({ id, fight, logLength }) => [
      ...logIds(id, 0, logLength).map((entryId) => ({ id: entryId })),
      ...(fight?.named ?? []).map(({ characterId }) => ({ id: characterId, field: 'vitals' })),
    ],
  },
}
