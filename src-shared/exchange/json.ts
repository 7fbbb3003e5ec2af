import { z } from 'zod'
import { characterSchema, newCharacter, type Character } from '../campaign/character'
import { limitPassed } from '../campaign/file/limits'
import { SOLE_KINDS } from '../campaign/kinds'
import { portraitSchema, type Portrait } from '../campaign/records'
import { checked } from '../notation/checked'
import { checkCount } from '../notation/import-limits'
import { attempt, cite, Misread } from '../notation/misread'
import { nextId, noFindings, type Findings } from './findings'

const FORMAT = 'tarafore-characters'
const VERSION = 1
const MOST_VALUES = 4_000_000

/** One record a line, so that two exports can be compared. */
export function writeJson(characters: readonly Character[], portraits: readonly Portrait[]): string {
  const list = (records: readonly object[]): string =>
    `[${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]`
  return `{"format":"${FORMAT}","version":${VERSION},"characters":${list(characters)},"portraits":${list(portraits)}}\n`
}

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  characters: z.array(z.unknown()),
  portraits: z.array(z.unknown()).default([]),
})

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null
const looksLikeCharacter = (value: unknown): boolean =>
  isObject(value) && 'name' in value && 'traits' in value

function parse(text: string): unknown {
  const passed = limitPassed(text, MOST_VALUES)
  if (passed) throw new Misread(`The file ${passed}.`)
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1]
    const where = position
      ? ` on line ${text.slice(0, Number(position)).replace(/[^\n]+/g, '').length + 1}`
      : ''
    throw new Misread(
      `The JSON is damaged or cut short${where}. JSON allows no comments, NaN or commas at the end of a list.`,
    )
  }
}

/** The whole file, or just its list of characters, or one of them, as a script might cut them out. */
function contentOf(json: unknown): Pick<z.infer<typeof fileSchema>, 'characters' | 'portraits'> {
  const list = [json].flat()
  if (list.some(looksLikeCharacter)) return { characters: list, portraits: [] }
  if (!isObject(json) || json.format !== FORMAT) throw new Misread('This JSON holds no Tarafore characters.')
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new Misread('This was exported by a newer Tarafore GM. Update the app to import it.')
  }
  return checked(fileSchema, json)
}

function readCharacter(fields: unknown, id: string): Character {
  if (!isObject(fields) || !looksLikeCharacter(fields))
    throw new Misread('A character needs a name and traits.')
  return checked(characterSchema, { ...newCharacter(id), ...fields })
}

export function readJson(text: string): Findings & { portraits: Portrait[] } {
  const content = contentOf(parse(text))
  checkCount(Math.max(content.characters.length, content.portraits.length), 'characters')
  const findings = noFindings()
  const portraits = content.portraits.flatMap((portrait) => portraitSchema.safeParse(portrait).data ?? [])
  const portraitIds = new Set(portraits.map(({ id }) => id))
  const ids = new Set([...SOLE_KINDS, ...portraitIds])

  for (const [index, fields] of content.characters.entries()) {
    const where = `Character ${index + 1}`
    const name = isObject(fields) && typeof fields.name === 'string' ? fields.name : ''
    const reading = attempt(() => readCharacter(fields, nextId(findings, name)))
    if ('problem' in reading) {
      findings.problems.push({ where, name, message: reading.problem })
      continue
    }
    const character = reading.value
    const unknown = Object.keys(fields as object).filter((key) => !Object.hasOwn(character, key))
    const messages = unknown.slice(0, 5).map((key) => `The field ${cite(key)} is unknown, and is left out.`)
    for (const form of [character, character.eruptedAs]) {
      if (!form?.portraitId || portraitIds.has(form.portraitId)) continue
      form.portraitId = null
      messages.push('The portrait is missing or damaged, and is left out.')
    }
    // A script that copies a character copies its id too.
    for (let copy = index; ids.has(character.id); copy += content.characters.length)
      character.id = `copy-${copy}`
    ids.add(character.id)
    findings.found.push({ character, warnings: messages.map((message) => ({ where, message })) })
  }
  return { ...findings, portraits }
}
