import { z } from 'zod'
import { idSchema } from '../../limits'
import { actionSchema } from '../actions'

/** A fighter's place in the standard or the phased order. */
export const turnSchema = z.object({
  /** This round's total; null for someone who has not rolled. */
  initiative: z.int().nullable(),
  /** The count of their next action; null where they have none left this round. */
  at: z.int().nullable(),

  holding: z.boolean(),
  /** Whoever stepped in from a hold wins a tie. */
  cameFromHold: z.boolean(),
  /** Has moved or taken cover this round. In the standard order, doing either again takes the action. */
  hasMoved: z.boolean().default(false),
  /** Phases to come off the next initiative total. A reload's go on until they are paid. */
  owed: z.object({ phases: z.int().min(0), reload: z.boolean() }).nullable(),
  /** The style declared for each round's first action, and whether that action is still to come. */
  opening: z.enum(['snap', 'aim']).nullable(),
  openingDue: z.enum(['snap', 'aim']).nullable(),
})
export type Turn = z.infer<typeof turnSchema>

/** A turn that a holder has cut into, with the action that was declared. */
export const interruptedTurnSchema = z.object({
  fighterId: idSchema,
  action: actionSchema.nullable(),
  together: z.array(idSchema),
})
