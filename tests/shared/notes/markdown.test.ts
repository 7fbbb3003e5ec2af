import { InertMarkdown } from '@shared/player/InertMarkdown'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

test.each([
  ['[Guard]: Halt!\n[Password]: swordfish', '<p>[Guard]: Halt!\n[Password]: swordfish</p>'],
  ['\tDear *Lucan*,', '<p>Dear <em>Lucan</em>,</p>'],
  ['```\nX marks it\n```', '<pre><code>X marks it\n</code></pre>'],
])('a note shows all of %j', (text, html) => {
  expect(renderToStaticMarkup(InertMarkdown({ text }))).toBe(html)
})

test.each(['[//]: # (An ambush)', '[gm]: <> "An ambush"', '[//]: # (An\nambush)', '[comment]: ambush'])(
  'the comment %j is not shown',
  (comment) => {
    expect(renderToStaticMarkup(InertMarkdown({ text: `Come alone.\n\n${comment}\n` }))).toBe(
      '<p>Come alone.</p>',
    )
  },
)
