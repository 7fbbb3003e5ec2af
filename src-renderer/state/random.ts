export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

export function newSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0
}
