import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'
import { Misread } from '../notation/misread'

/** With more to choose from, the detector takes a third of short Windows files for something else. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252']

/** The decoder's names for what the detector finds, where that is not UTF-8. */
const LABELS = new Map<string | null, string>([
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['Windows-1252', 'windows-1252'],
])

const NOT_UNICODE =
  'This is not Unicode, and was read as Windows-1252. If letters look wrong, save it as UTF-8.'

export interface Decoded {
  text: string
  /** For the GM, where the text was not Unicode: which encoding it was read as. */
  remark: string | null
}

/**
 * The one place where a file from outside becomes text. The detector weighs a megabyte, so load this on demand.
 * The decoder is not the platform's, as Node 20's reads Windows-1252 as Latin-1.
 */
export function decode(bytes: Uint8Array): Decoded {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? LABELS.get(encoding), { fatal: true })
  try {
    const text = decoder.decode(bytes)
    return {
      text,
      remark: decoder.encoding === 'windows-1252' && /\P{ASCII}/u.test(text) ? NOT_UNICODE : null,
    }
  } catch {
    throw new Misread(
      'This is not text, or some of its letters are damaged. If it is text, save it as UTF-8.',
    )
  }
}
