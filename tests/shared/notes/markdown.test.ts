import { InertMarkdown } from '@shared/player/InertMarkdown'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

test.each([
  ['[Guard]: Halt!\n[Password]: swordfish', '<p>[Guard]: Halt!\n[Password]: swordfish</p>'],
  ['[Comment]: He denies it.', '<p>[Comment]: He denies it.</p>'],
  ['[//]: # (open\n\nSeen (all)', '<p>Seen (all)</p>'],
  ['```\n[//]: # (x)\n```', '<pre><code>[//]: # (x)\n</code></pre>'],
  ['[//]: # (check) TODO\nCome.\nBring the key (brass)', '<p>Come.\nBring the key (brass)</p>'],
  ['[//]: # (check) TODO\n\nThanks :)', '<p>Thanks :)</p>'],
  ['[//]: # (sad :( )\n\nCome soon :)', '<p>Come soon :)</p>'],
  ['[//]: #\n"Run," she said.', '<p>&quot;Run,&quot; she said.</p>'],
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
  '[//]: # (An ambush.\n\nAt the well.)',
  '[//]: # (Clues: 1) knife\n2) well)',
  '[//]: # (An ambush (two guards)\nat the well)',
  '[//]: # "An\nambush"',
  '[//]: # (An\r\nambush)\r',
  '[gm]: #ambush',
  '[gm]: #todo an ambush',
  '[gm]: #"an ambush"',
  '[gm]: ## an ambush',
  '[//]: # (Remember:\nhe is sad :( and lies)',
  '[//]: # "He said "I was\nhome" but lied"',
  '[//]: #\n\n(ambush)',
  '[//]: # "one\n \nambush"',
  `[//]: # (${'clue\n'.repeat(200)})`,
  '[gm]: # an ambush',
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

test.each([
  '[//]: # (todo\n\nDear all,\n\n[//]: # "Ha :)\nSECRET"',
  '[//]: # (todo\n\n```\nmap :)\n```\n\n[//]: # (SECRET)\n\n```\nx\n```',
])('a comment that is left open exposes no later one: %j', (text) => {
  expect(renderToStaticMarkup(InertMarkdown({ text }))).not.toContain('SECRET')
})
