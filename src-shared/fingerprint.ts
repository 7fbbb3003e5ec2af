/** FNV-1a: a 32-bit number that tells one text from another. Not for secrets. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return hash
}

const sorted = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value)
        .filter(([, each]) => each !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1))
    : value

/** Of a JSON value, whatever the order of its keys. */
export const fingerprintOf = (value: unknown): number => fingerprint(JSON.stringify(value, sorted))
