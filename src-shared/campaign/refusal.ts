import { z } from 'zod'
import { withCommas } from '../numbers'
import { isComposite } from '../same'
import { KINDS } from './kinds'
import { recordSchema, type CampaignReader, type CampaignRecord } from './records'

/** The innermost field on a path, in words: `bleeds out in`. */
function fieldOf(path: PropertyKey[]): string {
  const key = path.findLast((part) => typeof part === 'string') ?? 'record'
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
}

const UNITS: Partial<Record<string, string>> = { string: ' characters', array: ' entries' }

function explain({ kind }: CampaignRecord, issue: z.core.$ZodIssue): string {
  const { noun } = KINDS[kind]
  const subject = kind === 'portrait' ? `a ${noun}` : `“${fieldOf(issue.path)}” in the ${noun}`
  if (issue.code === 'too_big')
    return `The limit for ${subject} is ${withCommas(Number(issue.maximum))}${UNITS[issue.origin] ?? ''}.`
  if (issue.code === 'too_small')
    return `The least for ${subject} is ${withCommas(Number(issue.minimum))}${UNITS[issue.origin] ?? ''}.`
  return `That is not allowed for ${subject}: ${issue.message}.`
}

/** Looks only at what differs from `sound`, a value known to fit, so that a turn does not check every fighter's sheet. */
function fits(schema: z.core.$ZodType, value: unknown, sound: unknown): boolean {
  if (value === sound && sound !== undefined) return true
  if (isComposite(value) && isComposite(sound)) {
    if (schema instanceof z.ZodNullable) return fits(schema.unwrap(), value, sound)
    if (schema instanceof z.ZodDiscriminatedUnion) {
      const tag = schema.def.discriminator
      const option = schema.options.find(
        (each) => each instanceof z.ZodObject && z.validate(each.shape[tag], value[tag]),
      )
      if (option && value[tag] === sound[tag]) return fits(option, value, sound)
    }
    if (schema instanceof z.ZodObject)
      return Object.keys(schema.shape).every((key) =>
        fits(schema.shape[key] as z.ZodType, value[key], sound[key]),
      )
    if (schema instanceof z.ZodArray && Array.isArray(value) && value.length === sound.length)
      return value.every((item, index) => fits(schema.element, item, sound[index]))
  }
  return z.validate(schema, value)
}

/** Why the campaign could not hold these records, in the GM's words; null where it can. */
export function refusalOf(campaign: CampaignReader, records: readonly CampaignRecord[]): string | null {
  const record = records.find((each) => !fits(recordSchema, each, campaign.get(each.kind, each.id)))
  const issue = record && recordSchema.safeParse(record).error?.issues[0]
  return issue ? `${explain(record, issue)} Nothing was changed.` : null
}
