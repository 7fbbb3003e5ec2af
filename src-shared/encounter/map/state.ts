import { z } from 'zod'
import { idSchema, listOf, nameSchema } from '../../limits'

export const MOST_ZONES = 40
export const MOST_COVER = 6
const MOST_CORNERS = 200

const fractionSchema = z.number().min(0).max(1)

const zoneSchema = z.object({
  id: idSchema,
  /** The typed line tells zones apart by their names, so no two should share one. */
  name: nameSchema,
  /** Against shots from other zones. */
  cover: z.int().min(0).max(MOST_COVER),
  /** Whether the players may know of it. */
  revealed: z.boolean(),
  /** A polygon's corners, as fractions of the map's width and height. Null where the zone lays itself out. */
  shape: z
    .array(z.tuple([fractionSchema, fractionSchema]))
    .min(3)
    .max(MOST_CORNERS)
    .nullable(),
})
export type Zone = z.infer<typeof zoneSchema>

/** `sight` is sight only, such as a drop or a river, and `way` is way only, such as a door or a stair. */
export const BORDER_KINDS = ['open', 'sight', 'way'] as const
export type BorderKind = (typeof BORDER_KINDS)[number]

const borderSchema = z.object({ between: z.tuple([idSchema, idSchema]), kind: z.enum(BORDER_KINDS) })
export type Border = z.infer<typeof borderSchema>

/** It names no fighter, so another encounter can take it as it is. It is replaced whole, never changed in place. */
export const zoneMapSchema = z.object({
  zones: z.array(zoneSchema).min(1).max(MOST_ZONES),
  borders: listOf(borderSchema),
  pictureId: idSchema.nullable(),
})
export type ZoneMap = z.infer<typeof zoneMapSchema>

/** Where someone or something stands. In a fight it is null only where there is no map. */
export const zoneIdSchema = idSchema.nullable().default(null)

export function findZone(map: ZoneMap | null, id: string | null | undefined): Zone | undefined {
  return map?.zones.find((zone) => zone.id === id)
}
