const NUMBER = new Intl.NumberFormat('en-GB')
const LIST = new Intl.ListFormat('en-GB')

/** `12,345` */
export const withCommas = (count: number): string => NUMBER.format(count)

/** `1 character`, `2,000 characters` */
export const counted = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`

/** `Ada, Bo and Cy` */
export const withAnd = (names: readonly string[]): string => LIST.format(names)

/** `Ada, Bo and 3 more` */
export const firstFew = (names: readonly string[], most: number): string =>
  withAnd(names.length > most ? [...names.slice(0, most), `${withCommas(names.length - most)} more`] : names)

export const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value))
