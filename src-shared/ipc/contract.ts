import type { z } from 'zod'
import type { Call } from './call'
import { CAMPAIGN_CALLS, type CampaignNews } from './campaign-calls'
import { DESKTOP_CALLS, type DesktopNews } from './desktop-calls'
import { PICTURE_CALLS, type PictureNews } from './picture-calls'

/** The whole contract between the processes: all that the GM's window may ask of the main process. */
export const CALLS = { ...CAMPAIGN_CALLS, ...DESKTOP_CALLS, ...PICTURE_CALLS }

/** All that the main process may tell the GM's window unasked. */
export type News = CampaignNews & DesktopNews & PictureNews

export type CallName = keyof typeof CALLS
export type Input<N extends CallName> = z.infer<(typeof CALLS)[N]['input']>
export type Output<N extends CallName> = (typeof CALLS)[N] extends Call<z.ZodType, infer O> ? O : never

/** Only an error's message crosses IPC, so failures travel as values. */
export type Result<T> = { ok: true; value: T } | { ok: false; message: string }

/** A handler throws to fail; the host turns the message into a `Result`. */
export type Handlers<Names extends CallName = CallName> = {
  [N in Names]: (input: Input<N>) => Output<N> | Promise<Output<N>>
}

/** The renderer's end of the contract, which each host supplies. */
export interface Bridge {
  call<N extends CallName>(name: N, input: Input<N>): Promise<Result<Output<N>>>
  listen<N extends keyof News>(name: N, listener: (news: News[N]) => void): () => void
}
