import { z } from 'zod'
import type { CommandId } from '../commands'
import { nameSchema } from '../limits'
import { webAddressSchema } from '../notes/web-address'
import { regionsSchema } from '../pictures/region'
import { displaySchema, type Display } from '../player/display'
import { printJobSchema } from '../print/job'
import { call } from './call'
import { preferencesSchema, type Preferences } from './preferences'

/** The name of the file that was written; null where the GM cancelled. */
export type Saved = { fileName: string } | null

export const DESKTOP_CALLS = {
  'app:about': call(z.null()).returns<{ host: 'electron' | 'browser'; version: string }>(),
  /** Null where they have not been set, and the host does not know the country. */
  'preferences:get': call(z.null()).returns<Preferences | null>(),
  'preferences:set': call(preferencesSchema).returns(),
  /** In the GM's own browser. */
  'link:open': call(webAddressSchema).returns(),
  'file:export': call(
    z.object({
      name: nameSchema,
      extension: z.enum(['txt', 'md', 'csv', 'tsv', 'xlsx', 'json', 'tarafore']),
      content: z.string(),
      encoding: z.enum(['utf8', 'base64']),
    }),
  ).returns<Saved>(),
  /** Where it went, and the pictures whose originals cannot be found; null where the GM cancelled. */
  'markdown:export': call(z.object({ edition: z.enum(['gm', 'player']) })).returns<{
    name: string
    missing: string[]
  } | null>(),
  /** Where the window can fetch the PDF, once, and whether small previews stand in for some of its pictures. */
  'pdf:preview': call(printJobSchema).returns<{ url: string; isRough: boolean }>(),
  /** Answers `pdf:scale`; with null where the picture cannot be read. */
  'pdf:scaled': call(
    z.object({
      ticket: z.int(),
      dataUrl: z
        .string()
        .regex(/^data:image\/jpeg;base64,[\w+/=]*$/)
        .nullable(),
    }),
  ).returns(),
  'pdf:save': call(printJobSchema).returns<Saved>(),
  'pdf:cancel': call(z.null()).returns(),
  'player:screens': call(z.null()).returns<{ id: number; name: string }[]>(),
  /** Null opens an ordinary window. */
  'player:open': call(z.object({ screenId: z.number().nullable() })).returns(),
  'player:close': call(z.null()).returns(),
  'player:show': call(displaySchema).returns(),
  /** Where the GM has zoomed in. The players are told only of the pictures in their view. */
  'player:look': call(regionsSchema).returns(),
  /** True while the GM is typing: the display keeps what it shows, and catches up on false. */
  'player:hold': call(z.boolean()).returns(),
  /** Null while the players' window is closed. */
  'player:shown': call(z.null()).returns<Display | null>(),
}

export interface DesktopNews {
  'menu:command': CommandId
  'markdown:progress': { done: number; of: number }
  'pdf:progress': { done: number; of: number; doing: string }
  'player:window': { open: boolean }
}
