import type { Options } from 'react-markdown'

/** In a note, `[Guard]: Halt!` is a line of speech and an indented paragraph is prose. Markdown would hide one and box the other. */
function asProse(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: ['definition', 'codeIndented'] } }] })
}

export const NOTE_SYNTAX: Options['remarkPlugins'] = [asProse]
