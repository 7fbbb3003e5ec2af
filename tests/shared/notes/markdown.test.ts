import { InertMarkdown } from '@shared/player/InertMarkdown'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

test.each([
  ['[Guard]: Halt!\n[Password]: swordfish', '<p>[Guard]: Halt!\n[Password]: swordfish</p>'],
  ['[Comment]: He denies it.', '<p>[Comment]: He denies it.</p>'],
  ['[//]: # (open\n\nSeen (all)', '<p>Seen (all)</p>'],
  ['```\n[//]: # (x)\n```', '<pre><code>[//]: # (x)\n</code></pre>'],
  ['\tDear *Lucan*,', '<p>Dear <em>Lucan</em>,</p>'],
  ['```\nX marks it\n```', '<pre><code>X marks it\n</code></pre>'],
])('a note shows all of %j', (text, html) => {
  expect(renderToStaticMarkup(InertMarkdown({ text }))).toBe(html)
})

test.each([
  '[//]: # (An ambush)',
  '[gm]: <> "An ambush"',
  '[//]: # (An\nambush)',
  '[comment]: ambush',
  '[comment]: <> (An\nambush)',
  '- [//]: # (ambush)',
  '1. [//]: # (ambush)',
  '[//]: #\n(ambush)',
  '[//]: #ambush',
  '[//]: # (ambush (two guards))\t',
  '[//]: # "he says \\"no\\""',
])('the comment %j is not shown', (comment) => {
  expect(renderToStaticMarkup(InertMarkdown({ text: `Come alone.\n\n${comment}\n` }))).toBe(
    '<p>Come alone.</p>',
  )
})
