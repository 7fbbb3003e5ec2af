import { LIMITS } from './limits'

/** The name is cut so that the suffix always fits. */
const suffixed = (name: string, suffix: string): string =>
  name.slice(0, LIMITS.nameLength - suffix.length) + suffix

/** `Guard (2)`. */
export const numberedName = (name: string, copy: number): string => suffixed(name, ` (${copy})`)

export const copyName = (name: string): string => suffixed(name, ' (copy)')
