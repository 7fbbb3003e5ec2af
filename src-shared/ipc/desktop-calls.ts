import { z } from 'zod'
import type { CommandId } from '../commands'
import { nameSchema } from '../limits'
import { displaySchema, type Display } from '../player/display'
import { printJobSchema } from '../print/job'
import { call } from './call'
import { preferencesSchema, type Preferences } from './preferences'

/** The name of the file that was written; null where the GM cancelled. */
export type Saved = { fileName: string } | null

export const DESKTOP_CALLS = {
  'app:about': call(z.null()).returns<{ host: 'electron' | 'browser'; version: string }>(),
  /** Null until they are first set. */
  'preferences:get': call(z.null()).returns<Preferences | null>(),
  'preferences:set': call(preferencesSchema).returns(),
  'file:export': call(
    z.object({
      name: nameSchema,
      extension: z.enum(['txt', 'csv', 'tsv', 'xlsx', 'json', 'tarafore']),
      content: z.string(),
      encoding: z.enum(['utf8', 'base64']),
    }),
  ).returns<Saved>(),
  /** The PDF itself, in base64. */
  'pdf:preview': call(printJobSchema).returns<string>(),
  'pdf:save': call(printJobSchema).returns<Saved>(),
  'pdf:cancel': call(z.null()).returns(),
  'player:screens': call(z.null()).returns<{ id: number; name: string }[]>(),
  /** Null opens an ordinary window. */
  'player:open': call(z.object({ screenId: z.number().nullable() })).returns(),
  'player:close': call(z.null()).returns(),
  'player:show': call(displaySchema).returns(),
  /** True while the GM is typing: the display keeps what it shows, and catches up on false. */
  'player:hold': call(z.boolean()).returns(),
  /** Null while the players' window is closed. */
  'player:shown': call(z.null()).returns<Display | null>(),
}

export interface DesktopNews {
  'menu:command': CommandId
  'pdf:progress': { done: number; of: number; doing: string }
  'player:window': { open: boolean }
}
