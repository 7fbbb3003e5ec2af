import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

const RETRY_MS = 100
const MOST_WAIT_MS = 30_000

const closingMark = (): string => join(app.getPath('userData'), 'closing')

/** Tells a launch that this instance has no window left to bring up, and will soon be gone. */
export function markClosing(): void {
  try {
    writeFileSync(closingMark(), '')
  } catch {
    // A full disk must not keep the campaign from closing.
  }
}

/**
 * Whether this launch is to run. If not, the running instance has been handed the campaign.
 * One that is closing is waited for: `app.relaunch` there would not work in an AppImage.
 */
export function becomeOnlyInstance(campaign: string | null): boolean {
  const giveUpAt = Date.now() + MOST_WAIT_MS
  while (!app.requestSingleInstanceLock({ campaign })) {
    if (!existsSync(closingMark()) || Date.now() > giveUpAt) return false
    // Blocking keeps Electron from getting ready with a data folder that is still another's.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS)
  }
  try {
    rmSync(closingMark(), { force: true })
  } catch {
    // A second launch then only lingers before it gives up.
  }
  return true
}
