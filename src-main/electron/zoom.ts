import { join } from 'node:path'
import { app, type WebContents } from 'electron'
import { remembered, type Remembered } from '../remembered'

export type ZoomStep = 'in' | 'out' | 'reset'

const PERCENTS = [50, 67, 75, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300]

function readPercent(stored: unknown): number {
  if (typeof stored !== 'number' || !PERCENTS.includes(stored)) throw new Error('This is no zoom.')
  return stored
}

/** Chromium keeps a zoom too, but writes it so late that even a clean exit can lose it. */
const lastPercent = (): Remembered<number> =>
  remembered(join(app.getPath('userData'), 'zoom.json'), { parse: readPercent })

function percentAfter(now: number, step: ZoomStep): number | undefined {
  if (step === 'reset') return 100
  return step === 'in' ? PERCENTS.find((each) => each > now) : PERCENTS.findLast((each) => each < now)
}

export function zoom(page: WebContents, step: ZoomStep): void {
  const percent = percentAfter(Math.round(page.getZoomFactor() * 100), step)
  if (percent === undefined) return
  page.setZoomFactor(percent / 100)
  lastPercent().write(percent)
}

/** A zoom belongs to an address, so it can be set only once the page has one. */
export function restoreZoom(page: WebContents): void {
  const percent = lastPercent().read()
  if (percent) page.once('did-navigate', () => page.setZoomFactor(percent / 100))
}
