/** `12,345`. By hand, because the first use of `toLocaleString` loads a locale, and costs a frame. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

/** `1 character`, `2,000 characters` */
export const counted = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`

/** `Ada, Bo and Cy` */
export const withAnd = (names: readonly string[]): string =>
  [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ')

/** `Ada, Bo and 3 more` */
export const firstFew = (names: readonly string[], most: number): string =>
  withAnd(names.length > most ? [...names.slice(0, most), `${withCommas(names.length - most)} more`] : names)

export const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value))
