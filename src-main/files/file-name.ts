import { safeStem } from '@shared/file-name'

/** Any text as the name of one ordinary file, on every system. */
export function safeFileName(text: string, extension: string): string {
  const ending = `.${extension}`
  return safeStem(text.endsWith(ending) ? text.slice(0, -ending.length) : text) + ending
}
