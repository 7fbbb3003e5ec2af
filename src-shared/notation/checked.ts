import type { z } from 'zod'
import { withCommas } from '../numbers'
import { Misread } from './misread'

function explain(issue: z.core.$ZodIssue): string {
  const field = issue.path.map((key) => (typeof key === 'number' ? key + 1 : String(key))).join(' ')
  const subject = field ? `The field “${field}”` : 'This'
  if (issue.code === 'too_small') return `${subject} must be at least ${issue.minimum}.`
  if (issue.code !== 'too_big') return `${subject} is wrong: ${issue.message}.`
  const unit = issue.origin === 'string' ? ' characters' : issue.origin === 'array' ? ' entries' : ''
  return `${subject} is over the limit of ${withCommas(Number(issue.maximum))}${unit}.`
}

/** Whatever was read must be fit to save. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  throw new Misread(result.error.issues.slice(0, 1).map(explain).join())
}
