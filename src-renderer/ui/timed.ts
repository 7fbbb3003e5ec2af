/** Props for an element that holds text. Element Timing then tells the benchmark when it first reached the display. */
export const timed = (name: 'usable' | 'sheet'): { elementtiming: string } => ({ elementtiming: name })
