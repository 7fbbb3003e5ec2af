import { cite, Misread } from '../notation/misread'

/** Node and the browser both have it, but this folder sees the types of neither. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string }

/** Bytes 0x80 to 0x9F of Windows-1252. Some versions of Node decode it as Latin-1, which lacks them. */
const WINDOWS_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ'

const SIGNATURES: [start: RegExp, refusal: string][] = [
  [/^%PDF-/, 'This is a PDF, which cannot be imported. Copy its text and paste it.'],
  [
    /^.PNG\r\n|^ÿØÿ|^GIF8[79]a|^RIFF....WEBP/s,
    'This is a picture. To use it as a portrait, drop it on a sheet.',
  ],
  [/^ÐÏ.à/s, 'This is an old or password-protected Office file. Save it as .xlsx or CSV, with no password.'],
  [/^\{\\rtf/, 'This is rich text. Copy its text and paste it, or save it as plain text.'],
  [
    /^(?:ï»¿)?\s*<(?:!doctype|html|\?xml|table|svg)/i,
    'This is a web page or XML. Copy its text or its table and paste it.',
  ],
  [/^(?:ÿþ\0\0|\0\0þÿ)/, 'This is UTF-32 text. Save it as UTF-8.'],
]

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 2000))

export const isZip = (bytes: Uint8Array): boolean => startOf(bytes).startsWith('PK\u0003\u0004')

/** Names a kind of file that people try to import, and says what to do instead. */
export function refuseForeign(bytes: Uint8Array): void {
  const start = startOf(bytes)
  const refusal = SIGNATURES.find(([signature]) => signature.test(start))?.[1]
  if (refusal) throw new Misread(refusal)
}

function utf16Of(start: string): 'utf-16le' | 'utf-16be' | null {
  if (start.startsWith('ÿþ')) return 'utf-16le'
  if (start.startsWith('þÿ')) return 'utf-16be'
  // With no mark, the digits and Latin letters give it away: every other byte is zero.
  const zeros = [0, 1].map(
    (parity) => [...start].filter((byte, at) => at % 2 === parity && byte === '\0').length,
  )
  const [even = 0, odd = 0] = zeros
  if (Math.max(even, odd) < start.length / 5 || Math.min(even, odd) > start.length / 20) return null
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function strictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return null
  }
}

function windows1252(bytes: Uint8Array): string {
  const codes = Uint16Array.from(bytes)
  for (let at = 0; at < codes.length; at++) {
    const extra = (bytes[at] ?? 0) - 0x80
    if (extra >= 0 && extra < WINDOWS_EXTRAS.length) codes[at] = WINDOWS_EXTRAS.charCodeAt(extra)
  }
  return new TextDecoder('utf-16le').decode(new Uint8Array(codes.buffer))
}

/** What Cyrillic, Chinese, Central European or old Mac text looks like when it is read as Windows-1252. */
const OTHER_CODE_PAGE = /[\u00a1-\u00ff‚ƒ†‡ˆ‰Š‹ŒŽ˜™š›œžŸ]{4}|[a-z][ƒ†‡ˆ‰Š‹ŒŽŸ˜™›§¹³£¥¿]|[£¥³¹][a-z]{2}|\ufffd/
/** UTF-8 that was once read as Windows-1252, or letters that were lost before. */
const GARBLED = /Ã[\u00a1-\u00bfŸœ–]|â€|\ufffd/

export interface Decoded {
  text: string
  /** A reason to think that some letters are not as they were typed. */
  doubt: string | null
}

/** Text in UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): Decoded {
  const start = startOf(bytes)

  const utf16 = utf16Of(start)
  const unicode = utf16 ? new TextDecoder(utf16).decode(bytes) : strictly('utf-8', bytes)
  const text =
    unicode ?? (start.startsWith('ï»¿') ? new TextDecoder('utf-8').decode(bytes) : windows1252(bytes))

  const controls = text.slice(0, 2000).match(/[^\P{Cc}\s](?!\[)/gu)?.length ?? 0
  if (controls > 2 && controls > Math.min(text.length, 2000) / 30) {
    throw new Misread('This is not text, a workbook or a campaign, so it cannot be imported.')
  }
  const odd = GARBLED.exec(text) ?? (unicode === null ? OTHER_CODE_PAGE.exec(text) : null)
  const around = odd && text.slice(Math.max(0, odd.index - 10), odd.index + 10)
  return {
    text,
    doubt: around && `Some letters look wrong, as in ${cite(around)}. If they are, save the file as UTF-8.`,
  }
}
