import { NOTE_CATEGORIES, type NoteCategory } from '../../campaign/note'
import { CATEGORY_NAMES } from '../../notes/categories'
import { frontMatterOf } from '../../notes/front-matter'

// What a record holds outside its text travels in the front matter. It is put in and taken out line by line, so that
// not a letter of the rest changes.

export interface OwnProperties {
  category: NoteCategory
  known: boolean
  /** These two only where the file's path cannot spell them. */
  name?: string
  folder?: string
  /** A link to the note's picture, or to the character's portrait. */
  picture?: string
  /** A link to the portrait of a character's erupted form. */
  'erupted-picture'?: string
  /** `note`, on a note that would be taken for a character. */
  kind?: string
}

/** No vault uses these keys for anything else. `category` and `known` take it where the plain key is in such use. */
const PREFIX = 'tarafore-'
const TEXT_KEYS = ['name', 'folder', 'picture', 'erupted-picture', 'kind'] as const

const WRITTEN_CATEGORIES = NOTE_CATEGORIES.filter((category) => category !== 'other').join('|')
/** The lines that `withOwnProperties` writes at the top. In any other place or spelling, they stay in the text. */
const AS_WRITTEN = new RegExp(String.raw`^(?:category: (?:${WRITTEN_CATEGORIES})\r?\n)?(?:known: true\r?\n)?`)
const PREFIXED = new RegExp(String.raw`^${PREFIX}(?:category|known|${TEXT_KEYS.join('|')}):[^\n]*\n`, 'gm')

const lineOf = (key: string): RegExp => new RegExp(String.raw`^["']?${key}["']?[ \t]*:([^\r\n]*)`, 'im')

function valueIn(yaml: string, key: string): string | undefined {
  const typed = lineOf(key).exec(yaml)?.[1]?.trim()
  if (!typed?.startsWith('"'))
    return typed?.replace(/\s#.*/, '').replace(/^'(.*)'$/, (_, inner: string) => inner.replaceAll("''", "'"))
  try {
    return String(JSON.parse(typed))
  } catch {
    return typed
  }
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '')

function categoryNamed(typed = ''): NoteCategory | undefined {
  return NOTE_CATEGORIES.find((category) =>
    Object.values(CATEGORY_NAMES[category]).some((name) => lettersOf(name) === lettersOf(typed)),
  )
}

function truthOf(typed = ''): boolean | undefined {
  if (/^(?:true|yes)$/i.test(typed)) return true
  return /^(?:false|no)$/i.test(typed) ? false : undefined
}

export const hasProperty = (text: string, key: string): boolean =>
  lineOf(key).test(frontMatterOf(text)?.yaml ?? '')

/** A file's own properties, and its text without the lines that an export would write again. */
export function takeOwnProperties(file: string): { own: OwnProperties; text: string } {
  const matter = frontMatterOf(file)
  if (!matter) return { own: { category: 'other', known: false }, text: file }
  const { yaml, start, end } = matter
  const either = (key: string): string | undefined => valueIn(yaml, PREFIX + key) ?? valueIn(yaml, key)
  const own: OwnProperties = {
    category: categoryNamed(either('category')) ?? 'other',
    known: truthOf(either('known')) ?? false,
  }
  for (const key of TEXT_KEYS) own[key] = valueIn(yaml, PREFIX + key)
  const rest = yaml.replace(PREFIXED, '').replace(AS_WRITTEN, '')
  if (rest === yaml) return { own, text: file }
  return { own, text: rest ? file.slice(0, start) + rest + file.slice(start + yaml.length) : file.slice(end) }
}

export function withOwnProperties(text: string, own: OwnProperties): string {
  const matter = frontMatterOf(text)
  let yaml = matter?.yaml.replace(PREFIXED, '') ?? ''
  const added: string[] = []
  function state<T>(key: string, value: T, unstated: T, read: (typed?: string) => T | undefined): void {
    const typed = valueIn(yaml, key)
    const line = `${key}: ${String(value)}`
    if ((read(typed) ?? unstated) === value) return
    if (typed === undefined) added.push(line)
    else if (read(typed) === undefined) added.push(PREFIX + line)
    else yaml = yaml.replace(lineOf(key), line)
  }
  state('category', own.category, 'other', categoryNamed)
  state('known', own.known, false, truthOf)
  for (const key of TEXT_KEYS)
    if (own[key] !== undefined) added.push(`${PREFIX}${key}: ${JSON.stringify(own[key])}`)

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  const lines = added.map((line) => line + lineEnd).join('')
  if (!matter?.yaml) return lines ? `---${lineEnd}${lines}---${lineEnd}${text}` : text
  return text.slice(0, matter.start) + lines + yaml + text.slice(matter.start + matter.yaml.length)
}
