import { resolve } from 'node:path'
import type { BrowserContext, Page } from '@playwright/test'

export const ROOT = resolve(__dirname, '../../..')
export const SIZE = { width: 1366, height: 768 }

/** What to run, where it is not just this checkout's build. */
export interface Program {
  /** A packaged app's executable. */
  executable?: string
  /** The folder of an installed npm package. */
  root?: string
  /** More of Chromium's switches, for Electron. */
  switches?: string[]
}

export interface SessionOptions extends Program {
  /** A temporary folder, which lasts through restarts. */
  folder: string
  env: Record<string, string>
  campaign: string | null
  /** Called with the browser context as early as can be. */
  watch(context: BrowserContext): void
}

/** One run of the app, in either host. */
export interface Session {
  page: Page
  /** Runs an action that saves a file, and answers with where that now is. */
  catchFile(action: () => Promise<unknown>): Promise<string>
  quit(): Promise<void>
  kill(): Promise<void>
}
