import { Parser } from 'htmlparser2'
import { checkCount } from '../../notation/import-limits'
import { Misread } from '../../notation/misread'
import { decode } from '../decode'

export type Attributes = Partial<Record<string, string>>

export interface XmlVisitor {
  open?(tag: string, attributes: Attributes): void
  /** `text` is all that stands between the last tag and this one. */
  close?(tag: string, text: string): void
}

const DEEPEST = 64
const TAG_START = '<'.charCodeAt(0)
const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1)

export function visitXml(bytes: Uint8Array | undefined, visitor: XmlVisitor): void {
  if (!bytes) return
  let tags = 0
  for (let at = bytes.indexOf(TAG_START); at >= 0; at = bytes.indexOf(TAG_START, at + 1))
    checkCount(++tags, 'XML tags')
  let [depth, text] = [0, '']
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST)
          throw new Misread(`The workbook is nested deeper than the limit of ${DEEPEST} levels.`)
        text = ''
        visitor.open?.(withoutPrefix(name), attributes)
      },
      ontext: (piece) => void (text += piece),
      onclosetag(name) {
        depth--
        visitor.close?.(withoutPrefix(name), text)
        text = ''
      },
    },
    { xmlMode: true },
  )
  parser.end(decode(bytes).text)
}

/** A workbook writes what XML cannot hold as `_x000D_`. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
}

export function escapeCell(text: string): string {
  return text
    .replace(/_(?=x[0-9a-f]{4})/gi, '_x005F_')
    .replaceAll('\r', '_x000D_')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}
