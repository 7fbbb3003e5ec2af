import { LIMITS } from './limits'

/** `Guard (2)`, cut so that the number always fits. */
export function numberedName(name: string, copy: number): string {
  const suffix = ` (${copy})`
  return name.slice(0, LIMITS.nameLength - suffix.length) + suffix
}
