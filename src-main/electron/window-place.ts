import { join } from 'node:path'
import { app, screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'
import { remembered, type Remembered } from '../remembered'

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
})

type WindowName = 'gm' | 'player'

const placeOf = (name: WindowName): Remembered<z.infer<typeof placeSchema>> =>
  remembered(join(app.getPath('userData'), `${name}-window.json`), placeSchema)

/** Moves bounds onto the nearest screen: the one that they were on may have been unplugged. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = Math.min(Math.max(bounds.x, area.x), area.x + area.width - width)
  const y = Math.min(Math.max(bounds.y, area.y), area.y + area.height - height)
  return { x, y, width, height }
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
  const window = create(onScreen(last?.bounds ?? { x, y, ...size }))
  if (last?.maximized) window.maximize()
  window.on('close', () => {
    if (!window.isFullScreen())
      place.write({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
  })
  return window
}
