import type { Page } from '@playwright/test'
import type { Bridge, CallName, Input, Output, Result } from '../../../src-shared/ipc/contract'

/** Electron only: calls the main process as the page does. */
export function call<N extends CallName>(page: Page, name: N, input: Input<N>): Promise<Result<Output<N>>> {
  return page.evaluate(
    ([name, input]) =>
      (window as unknown as { tarafore: Bridge }).tarafore.call(name as never, input as never),
    [name, input] as unknown[],
  ) as Promise<Result<Output<N>>>
}
