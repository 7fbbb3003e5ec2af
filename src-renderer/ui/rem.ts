/** One rem, which grows on a large screen. */
export const remPixels = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize)
