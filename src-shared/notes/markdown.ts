import type { Options } from 'react-markdown'

/** In a note, `[Guard]: Halt!` is a line of speech and an indented paragraph is prose. Markdown would hide one and box the other. */
function asProse(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: ['definition', 'codeIndented'] } }] })
}

const PLUGINS = [asProse]

/** `[//]: # (words)` and its kin, which are how Markdown is given a comment. */
const COMMENT =
  /^[ \t>]{0,20}\[(?:(?:\/\/|comment)\]:(?! *(?:#|<>)).*|[^\]\n]{1,200}\]: *(?:#|<>) *(?:\([^)]{0,5000}\)|"[^"]{0,5000}"|'[^']{0,5000}')? *)$/gim

/** What `Markdown` needs to read a note's text. */
export const asNote = (text: string): Options => ({
  remarkPlugins: PLUGINS,
  children: text.replace(COMMENT, ''),
})
