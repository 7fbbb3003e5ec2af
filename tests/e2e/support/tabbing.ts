import { expect, type Page } from '@playwright/test'

interface Tour {
  /** Notes where the focus is. False once it has been there before. */
  visit(): boolean
  faults(): string[]
}
declare const window: Window & { tour: Tour }

const MOST_STOPS = 600

/** Runs in the page. */
function beginTour(): void {
  const CONTROLS = 'button, input, select, textarea, summary, a[href], [tabindex="0"]'
  const scope = [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? document.body
  const wanted = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) =>
      each.getClientRects().length > 0 &&
      !each.matches(':disabled, [tabindex="-1"], [type="radio"]:not(:checked)') &&
      !each.closest('[inert],  details:not([open]) > :not(summary)'),
  )
  const seen = new Set<Element>()
  const found: string[] = []
  const fault = (what: string, element: Element) => found.push(`${what}: ${element.outerHTML.slice(0, 160)}`)

  /** On itself, on a wrapper such as a radio's label, or on a list's current row. */
  function isRinged(element: Element): boolean {
    const row = document.getElementById(element.getAttribute('aria-activedescendant') ?? '')
    return [element, element.parentElement, element.closest('label'), row].some(
      (each) => each && getComputedStyle(each).outlineStyle !== 'none',
    )
  }

  function isInView(element: Element): boolean {
    const { top, bottom, left, right } = element.getBoundingClientRect()
    return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth
  }

  window.tour = {
    visit() {
      const focused = document.activeElement
      if (!focused || focused === document.body) return true
      if (seen.has(focused)) return false
      seen.add(focused)
      if (!isRinged(focused)) fault('No focus ring', focused)
      if (!isInView(focused)) fault('Out of view', focused)
      return true
    },
    faults() {
      // A list hands the focus on to one of its rows.
      const isReached = (control: Element) => [...seen].some((each) => control.contains(each))
      for (const each of wanted) if (each.isConnected && !isReached(each)) fault('Never reached', each)
      return wanted.length > 0 ? found : ['There is no control.']
    },
  }
}

/** Tabs once around the top dialog, or else the page. Every control must take the focus, in view and with a ring. */
export async function expectTabbable(page: Page, what: string): Promise<void> {
  await page.evaluate(beginTour)
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    await page.keyboard.press('Tab')
    if (!(await page.evaluate(() => window.tour.visit()))) break
  }
  expect.soft(await page.evaluate(() => window.tour.faults()), what).toEqual([])
}
