import { withCommas } from '../../numbers'

/** Bounds on a campaign file's shape, checked before the costly work of parsing and validating. */
export const FILE_LIMITS = {
  nesting: 64,
  records: 1_000_000,
  recordLength: 16 * 1024 * 1024,
  /** Lists, objects and their members, in one record. */
  recordValues: 500_000,
  damagedRecords: 1000,
  damagedLength: 8 * 1024 * 1024,
  /** A file in any layout but one record a line has to be parsed whole. */
  reformattedBytes: 64 * 1024 * 1024,
} as const

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,[]{}',
  (sign) => sign.charCodeAt(0),
)

/** The limit that this JSON text is past, if any. One pass and no allocation, whatever the text holds. */
export function limitPassed(json: string, mostValues: number = FILE_LIMITS.recordValues): string | null {
  let depth = 0
  let values = 0
  for (let at = 0; at < json.length; at++) {
    const sign = json.charCodeAt(at)
    if (sign === QUOTE) {
      for (at++; at < json.length && json.charCodeAt(at) !== QUOTE; at++)
        if (json.charCodeAt(at) === BACKSLASH) at++
    } else if (sign === OPEN_LIST || sign === OPEN_OBJECT) {
      if (++depth > FILE_LIMITS.nesting)
        return `is nested deeper than the limit of ${FILE_LIMITS.nesting} levels`
      values++
    } else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) depth--
    else if (sign === COMMA) values++
    if (values > mostValues) return `holds more than the limit of ${withCommas(mostValues)} values`
  }
  return null
}
