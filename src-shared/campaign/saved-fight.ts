import { z } from 'zod'
import { countdownFightSchema, tacticalFightSchema } from '../encounter/fight'
import { countdownFighterSchema, tacticalFighterSchema } from '../encounter/fighter'
import { fingerprintOf } from '../fingerprint'
import { idSchema, LIMITS } from '../limits'
import { vitalsSchema, type Vitals } from '../rules/vitals'

/** A fighter who is the character themselves, and so has no state of their own while the fight runs. */
const namedFighterSchema = z.object({
  characterId: idSchema,
  /** The fighter may have been removed since. */
  fighterId: idSchema,
  joinedWith: vitalsSchema,
  /** Enough of the character's state, as this fight last left it, to tell that something else has changed it. */
  lastSeen: z.object({ fingerprint: z.int(), down: z.boolean(), erupted: z.boolean() }),
  changedElsewhere: z.boolean(),
})
export type NamedFighter = z.infer<typeof namedFighterSchema>

/** Null where the state is the character's. */
const ownState = { vitals: vitalsSchema.nullable() }
const named = z.array(namedFighterSchema)

/** A fight without what its characters hold. `readFight` puts the two together. */
export const savedFightSchema = z.discriminatedUnion('order', [
  countdownFightSchema.extend({
    named,
    fighters: z.array(countdownFighterSchema.extend(ownState)).max(LIMITS.fighters),
  }),
  tacticalFightSchema.extend({
    named,
    fighters: z.array(tacticalFighterSchema.extend(ownState)).max(LIMITS.fighters),
  }),
])
export type SavedFight = z.infer<typeof savedFightSchema>

export function lastSeenOf(vitals: Vitals): NamedFighter['lastSeen'] {
  return { fingerprint: fingerprintOf(vitals), down: vitals.down !== null, erupted: vitals.eruption !== null }
}

/** Those of a running fight who are still in it. */
export function namedIn(fight: SavedFight | null): NamedFighter[] {
  if (!fight || fight.over) return []
  return fight.named.filter(({ fighterId }) => fight.fighters.some(({ id }) => id === fighterId))
}
