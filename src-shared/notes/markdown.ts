import type { Options } from 'react-markdown'

/** In a note, `[Guard]: Halt!` is a line of speech and an indented paragraph is prose. Markdown would hide one and box the other. */
function asProse(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: ['definition', 'codeIndented'] } }] })
}

const PLUGINS = [asProse]

const WITHIN_PARAGRAPH = '(?:.|\\n(?!\\n)){0,5000}?'
const ON_ITS_LINE = '[ \\t]{0,9}\\r?$'

/** `[//]: # (words)` and its kin, which are how Markdown is given a comment. Fenced code comes first, so that it stays. */
const CODE_OR_COMMENT = new RegExp(
  [
    '(?<code>^```[^]*?^```)|',
    '^[ \\t>]{0,20}(?:(?:[-*+]|\\d{1,9}[.)])[ \\t]{1,4})?',
    `(?:\\[(?://|comment)\\]:(?:[ \\t]{0,9}(?:#|<>))?|\\[[^\\]\\n]{1,200}\\]:[ \\t]{0,9}(?:#(?!\\d)|<>))`,
    // Its words may begin on the next line, and run over several.
    `(?:\\s{0,9}(?:\\(${WITHIN_PARAGRAPH}\\)|"${WITHIN_PARAGRAPH}"|'${WITHIN_PARAGRAPH}')${ON_ITS_LINE}|.*)`,
  ].join(''),
  'gm',
)

/** What `Markdown` needs to read a note's text. */
export const asNote = (text: string): Options => ({
  remarkPlugins: PLUGINS,
  children: text.replace(CODE_OR_COMMENT, '$<code>'),
})
