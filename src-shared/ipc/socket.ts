import type { News, Result } from './contract'

/** What the browser fallback sends the GM's tab: the contract, and errands that only a tab can run. */
export type ToGmTab =
  | { type: 'answer'; id: number; result: Result<unknown> }
  | { type: 'news'; name: keyof News; news: unknown }
  | { type: 'download'; fileName: string; url: string }
  | { type: 'print'; html: string }
  | { type: 'open'; url: string }

/** The code with which the server closes a tab's socket on purpose. */
export const DISMISSED = 4000
