import type { Options } from 'react-markdown'
import { withoutComments } from './comments'

/** In a note, `[Guard]: Halt!` is a line of speech and an indented paragraph is prose. Markdown would hide one and box the other. */
function asProse(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: ['definition', 'codeIndented'] } }] })
}

const PLUGINS = [asProse]

/** What `Markdown` needs to read a note's text. */
export const asNote = (text: string): Options => ({
  remarkPlugins: PLUGINS,
  children: withoutComments(text),
})
