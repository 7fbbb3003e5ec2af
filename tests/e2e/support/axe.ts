import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

/** Fails with each rule that the page breaks as it now stands, and where. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(`${axe.source}; null`)
  const { violations } = await page.evaluate(async () => {
    // Text that is still fading in has too little contrast.
    const passing = document
      .getAnimations()
      .filter((each) => each.effect?.getTiming().iterations !== Infinity)
    await Promise.allSettled(passing.map((each) => each.finished))
    return (window as unknown as { axe: typeof axe }).axe.run({ preload: false, resultTypes: ['violations'] })
  })
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.html.slice(0, 160)}: ${node.failureSummary}`),
  )
  expect(found).toEqual([])
}
