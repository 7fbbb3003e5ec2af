/** What the runner shows that matches. The spare board's controls match too, and must never be pressed or read out. */
export const onShow = (runner: HTMLElement, selector: string): HTMLElement[] =>
  [...runner.querySelectorAll<HTMLElement>(selector)].filter((found) => !found.closest('.board.spare'))
