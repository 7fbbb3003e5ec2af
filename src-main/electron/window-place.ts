import { clamp } from '@shared/numbers'
import { join } from 'node:path'
import { app, screen, type BrowserWindow, type Rectangle } from 'electron'
import { remembered, type Remembered } from '../remembered'
import { isFullScreen } from './full-screen'

interface Place {
  bounds: Rectangle
  maximized: boolean
}

/** Checked by hand: the first window must not wait for the schemas' library to load. */
function readPlace(stored: unknown): Place {
  const { bounds, maximized } = stored as Place
  const { x, y, width, height } = bounds
  if (![x, y, width, height].every(Number.isSafeInteger) || width < 1 || height < 1)
    throw new Error('These are no bounds.')
  return { bounds: { x, y, width, height }, maximized: maximized === true }
}

type WindowName = 'gm' | 'player'

const placeOf = (name: WindowName): Remembered<Place> =>
  remembered(join(app.getPath('userData'), `${name}-window.json`), { parse: readPlace })

/** Moves bounds onto the nearest screen: the one that they were on may have been unplugged. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = clamp(bounds.x, area.x, area.x + area.width - width)
  const y = clamp(bounds.y, area.y, area.y + area.height - height)
  return { x, y, width, height }
}

const THICKEST_FRAME = 64
const FRAMING_MS = 300

/**
 * X11 window managers put their frame where a window asked to be, and Electron then reports the corner inside it. Saved as
 * reported, a window would creep by a title bar with each launch. Answers with bounds as they must be asked for.
 */
function allowForFrame(
  window: BrowserWindow,
  asked: Rectangle,
  maximized: boolean,
): (bounds: Rectangle) => Rectangle {
  let [left, top] = [0, 0]
  const measure = (): void => {
    if (window.isDestroyed()) return
    const { x, y } = window.getNormalBounds()
    const shift = [x - asked.x, y - asked.y] as const
    if (shift.every((pixels) => pixels >= 0 && pixels <= THICKEST_FRAME)) [left, top] = shift
  }
  if (process.platform === 'linux') {
    const measureSoon = (): void => void setTimeout(measure, FRAMING_MS)
    if (maximized) window.once('unmaximize', measureSoon)
    else if (window.isVisible()) measureSoon()
    else window.once('show', measureSoon)
  }
  return (bounds) => ({ ...bounds, x: bounds.x - left, y: bounds.y - top })
}

/** Makes a window where it was when it last closed; the first time, at this size in mid-screen. */
export function atLastPlace(
  name: WindowName,
  size: { width: number; height: number },
  create: (bounds: Rectangle) => BrowserWindow,
): BrowserWindow {
  const place = placeOf(name)
  const last = place.read()
  const area = screen.getPrimaryDisplay().workArea
  const x = Math.round(area.x + (area.width - size.width) / 2)
  const y = Math.round(area.y + (area.height - size.height) / 2)
  const bounds = onScreen(last?.bounds ?? { x, y, ...size })
  const window = create(bounds)
  const toAskFor = allowForFrame(window, bounds, last?.maximized ?? false)
  // Until it has been restored once, X11 has no normal bounds to report.
  let unrestored = last?.maximized ? last.bounds : null
  window.once('unmaximize', () => (unrestored = null))
  if (last?.maximized) window.maximize()
  window.on('close', () => {
    if (isFullScreen(window)) return
    const maximized = window.isMaximized()
    const kept = maximized && process.platform === 'linux' ? unrestored : null
    place.write({ bounds: kept ?? toAskFor(window.getNormalBounds()), maximized })
  })
  return window
}
