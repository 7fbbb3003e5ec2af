import { z } from 'zod'
import { SOLE_KINDS } from '../kinds'
import { recordSchema } from '../records'
import { limitPassed } from './limits'
import type { LooseRecord } from './loose-record'
import { earlierRecordSchema, FORMAT_VERSION } from './migrations'

/** Listing every fault of a larger record could take seconds, so its check stops at the first. */
const MOST_VALUES_EXPLAINED = 10_000

const schemaOf = (version: number): z.ZodType<LooseRecord> =>
  version === FORMAT_VERSION ? recordSchema : earlierRecordSchema(version)

/** One line as a valid record of its version. Throws with the reason where it is damaged. */
export function readLine(line: string, version: number): LooseRecord {
  const passed = limitPassed(line)
  if (passed) throw new Error(`The record ${passed}.`)
  let parsed: unknown
  try {
    parsed = JSON.parse(line)
  } catch {
    throw new Error('The line is not valid JSON.')
  }
  if (typeof parsed !== 'object' || parsed === null) throw new Error('The line is not a record.')
  const isLarge = line.length > MOST_VALUES_EXPLAINED && limitPassed(line, MOST_VALUES_EXPLAINED)
  if (isLarge && !z.validate(schemaOf(version), parsed))
    throw new Error('The record does not fit the schema of its kind.')
  return validRecord(parsed, version)
}

export function validRecord(value: object, version: number): LooseRecord {
  const result = schemaOf(version).safeParse(value)
  if (!result.success) {
    const [issue] = result.error.issues
    throw new Error(`${issue?.path.join('.') || 'record'}: ${issue?.message}`)
  }
  const { kind, id } = result.data
  if (kind !== id && SOLE_KINDS.some((sole) => sole === id)) throw new Error(`The id "${id}" is reserved.`)
  return result.data
}
