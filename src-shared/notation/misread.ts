/** Input that is wrong or ambiguous. The message says why, in words for the GM. */
export class Misread extends Error {}

/** Input that is not wrong, but that no field can hold: an import keeps it in the notes. */
export class Unplaced extends Misread {}

export type Reading<T> = { value: T } | { problem: string }

/** Told of each choice that the GM should know of. `leftOver` is text that no field holds, to be kept in the notes. */
export type Warn = (message: string, leftOver?: string) => void

export function attempt<T>(read: () => T): Reading<T> {
  try {
    return { value: read() }
  } catch (error) {
    if (error instanceof Misread) return { problem: error.message }
    throw error
  }
}

const CITED_LENGTH = 60

/** Someone's own text inside a message: quoted, short, and with nothing that a terminal would obey. */
export function cite(text: string): string {
  const shown = text.slice(0, CITED_LENGTH).replace(/[\p{Cc}\s]+/gu, ' ')
  return `“${shown.trim()}${text.length > CITED_LENGTH ? '…' : ''}”`
}
