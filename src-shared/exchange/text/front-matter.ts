import { parseDocument, visit } from 'yaml'
import { writeName } from '../../notation/names'
import { meaningOf } from '../fields/labels'
import { TAGS } from '../fields/sheet-fields'
import type { Line } from './paragraphs'

export interface FrontMatter {
  name: string | null
  /** Its other entries, as lines of a stat block. */
  lines: Line[]
  /** How many lines of the file it takes. */
  length: number
}

const MOST_LINES = 500
const LONGEST = 100_000

function textOf(value: unknown, label: string): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => textOf(item, label))
    return (meaningOf(label) === TAGS ? items.map(writeName) : items).join('; ')
  }
  if (typeof value === 'string') return value.trimEnd()
  if (typeof value !== 'object' || value === null) return ''
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${textOf(inner, key)}`)
    .join(', ')
}

/** The YAML between two `---` lines at the top of a file; null where what stands there is anything else. */
export function frontMatterOf(file: readonly string[]): FrontMatter | null {
  if (file[0]?.trimEnd() !== '---') return null
  const end = file.slice(0, MOST_LINES).findIndex((line, at) => at > 0 && line.trimEnd() === '---')
  const source = file.slice(1, Math.max(1, end)).join('\n')
  if (source.length > LONGEST) return null
  // Every value stays as it was typed, so `+2` keeps its sign.
  const parsed = parseDocument(source, { schema: 'failsafe', logLevel: 'silent' })
  let hasAlias = false
  // An alias can repeat a value without end.
  visit(parsed, { Alias: () => void (hasAlias = true) })
  if (parsed.errors.length > 0 || hasAlias) return null
  const entries: unknown = parsed.toJS()
  if (typeof entries !== 'object' || entries === null || Array.isArray(entries)) return null

  const matter: FrontMatter = { name: null, lines: [], length: end + 1 }
  for (const [label, value] of Object.entries(entries)) {
    const [first = '', ...more] = textOf(value, label).split('\n')
    const number =
      Math.max(
        0,
        file.slice(0, end).findIndex((line) => line.startsWith(`${label}:`)),
      ) + 1
    const add = (text: string, apart: boolean): number =>
      matter.lines.push({ number, raw: text, text, depth: 0, apart })
    if (first === '') continue
    if (meaningOf(label) === 'name' && matter.name === null) matter.name = first
    else {
      add(`${label}: ${first}`, true)
      for (const line of more) add(`> ${line}`, false)
    }
  }
  return matter
}
