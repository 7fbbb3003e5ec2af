import { z } from 'zod'
import { printJobSchema } from '../print/job'

/** What belongs to this computer, in every campaign. */
export const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  paper: printJobSchema.shape.paper,
})
export type Preferences = z.infer<typeof preferencesSchema>
export type Theme = Preferences['theme']
