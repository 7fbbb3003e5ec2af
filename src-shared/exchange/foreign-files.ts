import { Misread } from '../notation/misread'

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
  [/^.{0,1000}\0{4}/s, 'This is not text, a workbook or a campaign, so it cannot be imported.'],
]

const ARCHIVES: [part: RegExp, refusal: string][] = [
  [/^word\/document\.xml$/, 'This is a Word document. Copy its text and paste it, or save it as plain text.'],
  [
    /^mimetype$/,
    'This is an OpenDocument file. Copy from it and paste, or save it as .xlsx, CSV or plain text.',
  ],
  [
    /\.iwa$/,
    'This is a Numbers or Pages file. Copy from it and paste, or export it as .xlsx, CSV or plain text.',
  ],
  [/^xl\/workbook\.bin$/, 'This is a binary Excel workbook. Save it as .xlsx or CSV.'],
]

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 2000))

export const isZip = (bytes: Uint8Array): boolean => startOf(bytes).startsWith('PK\u0003\u0004')

/** Names a kind of file that people try to import, and says what to do instead. */
export function refuseForeign(bytes: Uint8Array): void {
  const start = startOf(bytes)
  const refusal = SIGNATURES.find(([signature]) => signature.test(start))?.[1]
  if (refusal) throw new Misread(refusal)
}

/** The same for a zip archive that is no workbook, from the names of its parts. */
export function refuseArchive(names: string[]): never {
  const refusal = ARCHIVES.find(([part]) => names.some((name) => part.test(name)))?.[1]
  throw new Misread(
    refusal ??
      'This is a zip archive with no Markdown in it, and not a workbook. Unpack it, and import what is inside.',
  )
}
