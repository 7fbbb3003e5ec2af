/** File systems allow 255 bytes; the rest is left for an extension and a temporary suffix. */
const LONGEST_BYTES = 150

const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i

function shorten(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(LONGEST_BYTES))
  return text.slice(0, read)
}

/** Any text as the name of one ordinary folder, or of a file before its extension, on every system. */
export function safeStem(text: string): string {
  const plain = text
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[. ]+/, '')
  const name = shorten(plain)
    .replace(/[. ]+$/, '')
    .replace(WINDOWS_DEVICE, '$1_')
  return name || 'Untitled'
}
