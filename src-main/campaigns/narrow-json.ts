/** With more than one run of wide characters in so many bytes, escaping them costs more than it saves. */
const BYTES_FOR_A_RUN = 200

const escaped = (utf8: string): string =>
  Buffer.from(utf8, 'latin1')
    .toString()
    .replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/**
 * Decodes JSON. One curly quote would make the whole text two bytes a character, and twice as slow to send
 * to the window, so where there are few such characters they become escapes.
 */
export function narrowJson(utf8: Buffer): string {
  const most = 2 * Math.ceil(utf8.length / BYTES_FOR_A_RUN)
  const pieces = utf8.toString('latin1').split(/([\x80-\xff]+)/, most)
  if (pieces.length === most) return utf8.toString()
  return pieces.map((piece, index) => (index % 2 === 0 ? piece : escaped(piece))).join('')
}
