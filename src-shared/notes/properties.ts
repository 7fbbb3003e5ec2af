import { isMap, isNode, isScalar, isSeq, parseDocument, stringify } from 'yaml'
import { frontMatterOf, LIST_ENTRIES, type ListName } from './front-matter'

export interface Property {
  name: string
  values: string[]
}

/** The app has controls of its own for these. */
const SHOWN_ELSEWHERE = /^(?:tags?|alias(?:es)?|category|known)$/i
/** The parser is slow over anything longer, which is no front matter but prose between two rules. */
const LONGEST = 50_000

/** The front matter's entries that have a value, each as it was typed. Null where it is not a list of properties. */
export function propertiesOf(text: string): Property[] | null {
  const yaml = frontMatterOf(text)?.yaml ?? ''
  if (yaml.length > LONGEST) return null
  const { contents, errors } = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false })
  if (errors.length > 0) return null
  if (!isMap(contents)) return contents === null ? [] : null

  const sourceOf = (node: unknown): string =>
    isNode(node) && node.range ? yaml.slice(node.range[0], node.range[1]).trim() : ''
  const valuesOf = (node: unknown): string[] => {
    if (isScalar(node)) return [typeof node.value === 'string' ? node.value.trim() : '']
    // To YAML, a link without quotes is a list within a list.
    return isSeq(node) && !sourceOf(node).startsWith('[[') ? node.items.flatMap(valuesOf) : [sourceOf(node)]
  }
  return contents.items
    .map(({ key, value }) => ({ name: valuesOf(key).join(), values: valuesOf(value).filter(Boolean) }))
    .filter(({ name, values }) => values.length > 0 && !SHOWN_ELSEWHERE.test(name))
}

/** Rewrites one list of the front matter, and not a letter of anything else. */
export function withList(text: string, name: ListName, items: string[]): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  const entry =
    items.length > 0 ? stringify({ [name]: items }, { lineWidth: 0 }).replaceAll('\n', lineEnd) : ''
  const matter = frontMatterOf(text)
  if (!matter) return entry ? `---${lineEnd}${entry}---${lineEnd}${text}` : text
  const { yaml, start, end } = matter
  const changed = LIST_ENTRIES[name].test(yaml) ? yaml.replace(LIST_ENTRIES[name], () => entry) : yaml + entry
  return changed.trim() ? text.slice(0, start) + changed + text.slice(start + yaml.length) : text.slice(end)
}
