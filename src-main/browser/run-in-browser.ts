import { spawn } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { hasDisplay } from '../find-electron'
import { campaignsFolder, dataFolder } from '../folders'
import { remembered } from '../remembered'
import { serve } from './serve'

const addressSchema = z.string().regex(/^http:\/\/127\.0\.0\.1:\d{1,5}\/[\da-f]+\/$/)

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' }

function announce(words: string, address: string): void {
  process.stdout.write(`${words}\n${address}\n`)
  // Only for a person at a terminal. If it fails, they have the address.
  if (!process.stdout.isTTY || !hasDisplay()) return
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref()
}

async function isServed(address: string): Promise<boolean> {
  const response = await fetch(address, { signal: AbortSignal.timeout(2000) }).catch(() => null)
  await response?.body?.cancel()
  return response?.ok ?? false
}

function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    // These stay on, because npm passes Ctrl+C along a second time while the campaign is closing.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve())
  })
}

/** Runs the fallback until it is told to stop. */
export async function runInBrowser(campaign: string | null): Promise<void> {
  const data = dataFolder()
  mkdirSync(data, { recursive: true })
  const lastAddress = remembered(join(data, 'browser-address.json'), addressSchema)
  const last = lastAddress.read()
  if (last && (await isServed(last))) {
    if (campaign)
      process.stderr.write('To open another campaign from here, first stop the one that is running.\n')
    return announce('Tarafore GM is already running, at:', last)
  }

  // A browser keeps undo history and view state by port, so the same one is taken each time.
  const port = last ? Number(/:(\d+)/.exec(last)?.[1]) : undefined
  const fallback = await serve({ dataFolder: data, campaignsFolder: campaignsFolder(), campaign, port })
  const stopped = untilStopped()
  lastAddress.write(fallback.address)
  announce('Tarafore GM is running. Ctrl+C stops it. Open this address:', fallback.address)
  await stopped
  await fallback.close()
}
