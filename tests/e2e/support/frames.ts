import type { Page } from '@playwright/test'

/** Runs these steps as on a slow machine, where they all come before the next frame. */
export async function withinOneFrame(page: Page, steps: () => Promise<void>): Promise<void> {
  const release = await page.evaluateHandle(() => {
    const request = window.requestAnimationFrame
    const held: FrameRequestCallback[] = []
    window.requestAnimationFrame = (work) => -held.push(work)
    return () => {
      window.requestAnimationFrame = request
      for (const work of held) request(work)
    }
  })
  await steps()
  await release.evaluate((run) => run())
}
