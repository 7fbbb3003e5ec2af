import { noteTree, type Audience } from '@shared/notes/markdown'
import { NoteBody } from '@shared/notes/NoteBody'
import { isGmText, linesOf, mapElements, withLinksAsText } from '@shared/notes/tree'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

function htmlOf(text: string, audience: Audience = 'player') {
  const tree = withLinksAsText(noteTree(text, audience), ({ label, words }) => `→${words ?? label}`)
  return renderToStaticMarkup(NoteBody({ tree })).replace(/(?<=>)\n+(?=<)|^\n+/g, '')
}

test.each([
  ['[Guard]: Halt!\n[Password]: swordfish', '<p>[Guard]: Halt!\n[Password]: swordfish</p>'],
  ['[Comment]: He denies it.', '<p>[Comment]: He denies it.</p>'],
  ['```\n[//]: # (x)\n```', '<pre><code>[//]: # (x)\n</code></pre>'],
  ['[//]: # (check) TODO\n\nThanks :)', '<p>Thanks :)</p>'],
  ['[//]: # (sad :( )\n\nCome soon :)', '<p>Come soon :)</p>'],
  ['\tDear *Lucan*,', '<p>Dear <em>Lucan</em>,</p>'],
  ['```\nX marks it\n```', '<pre><code>X marks it\n</code></pre>'],
])('a note shows all of %j', (text, html) => {
  expect(htmlOf(text)).toBe(html)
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
  '[//]: # (open\n\nAn ambush (two)',
  '[//]: # (check) TODO\nAn ambush (two)',
  '[//]: # (ambush (two guards))\t',
  '[//]: # "he says \\"no\\""',
])('the comment %j is not shown', (comment) => {
  expect(htmlOf(`Come alone.\n\n${comment}\n`)).toBe('<p>Come alone.</p>')
})

test.each([
  '[//]: # (todo\n\nDear all,\n\n[//]: # "Ha :)\nSECRET"',
  '[//]: # (todo\n\n```\nmap :)\n```\n\n[//]: # (SECRET)\n\n```\nx\n```',
])('a comment that is left open exposes no later one: %j', (text) => {
  expect(htmlOf(text)).not.toContain('SECRET')
})

test.each([
  [
    '~~Ten~~ ==**twelve** crowns==, a == b',
    '<p><del>Ten</del> <mark><strong>twelve</strong> crowns</mark>, a == b</p>',
  ],
  [
    '> [!tip]- Mind *the* step\n> It is wet.',
    '<blockquote class="aside"><p class="aside-title">Mind <em>the</em> step</p><p>It is wet.</p></blockquote>',
  ],
  ['> [!read-aloud]\n> Fog.', '<blockquote class="aside read-aloud"><p class="aside-title">Read aloud</p>'],
  [
    'הלכנו אל Odo\n\n- סעיף\n- Odo\n\n12 ذهبنا',
    '<p dir="rtl">הלכנו אל Odo</p><ul dir="rtl"><li dir="rtl">סעיף</li><li dir="ltr">Odo</li></ul><p dir="rtl">',
  ],
  ['> [!secretary]', '<blockquote class="aside"><p class="aside-title">Secretary</p></blockquote>'],
  ['Who|Fee\n-|-\n[[Ana|@a1|she]]|[[Bo\\|he]]', '<tr><td>→she</td><td>→he</td></tr>'],
  ['Who|Fee\n-|-\n%% a row %%\nAna|4', '<tbody><tr><td>Ana</td><td>4</td></tr></tbody>'],
  ['- [x] sign', 'aria-label="Done"></span> sign'],
  ['Paid[^1]\n\n[^1]: In salt.', '<li><p>In salt.'],
  ['[the duellist](People/Lucan%20Vey.md)', '<p>→the duellist</p>'],
  ['a %% b %% c <!-- d --> e `%% f %%`', '<p>a  c  e <code>%% f %%</code></p>'],
  ['- > [!gm] b\n- c', '<ul><li>c</li></ul>'],
  ['a %% b %%\n\nc\n\n%% open', '<p>a</p><p>c</p>'],
])('the dialect reads %j', (text, html) => {
  expect(htmlOf(text)).toContain(html)
})

test.each(['gm', 'player'] as const)(
  'for the %s, harmless HTML stays, and nothing runs or loads',
  (audience) => {
    const html = htmlOf(
      `<b onclick="go()" style="background:url(//far)">bold</b> <blink>words</blink> [far](javascript:go())
<script>go()</script><style>@import '//far'</style><iframe src="//far"></iframe><img src="//far" onerror="go()">

![](https://far/map.png) <svg><image href="//far"/></svg><link rel="stylesheet" href="//far">`,
      audience,
    )
    expect(html).toContain('<b>bold</b> words far')
    expect(html).not.toMatch(/go\(|\/\/far/)
  },
)

const GM_OWN = [
  '---\nseal: HUSH\n---\nOpen',
  '\ufeff---\r\nseal: HUSH\r\n---\r\nOpen',
  'Open %% HUSH\n\n# HUSH\n\n- HUSH %%',
  'Open <!-- HUSH\n\nHUSH <!-- HUSH --> HUSH -->',
  'Open\n\n%% HUSH\n\nHUSH',
  'Open <!-- HUSH\n\nHUSH',
  'Open\n\n%% HUSH, left open\n\nHUSH\n\n%% HUSH %%',
  'Open 50%% HUSH %% HUSH %%',
  'Open `%%` %% HUSH %%',
  'Open <!-- %% --> %% HUSH %% <!-- %% -->',
  'Open|b\n-|-\n%% HUSH | HUSH %%|[//]: # (HUSH)',
  '> - Open **%% HUSH [[HUSH]] %%**',
  '<div>\nOpen %% HUSH %%\n</div>',
  'Open\n\n> [!secret]- HUSH\n> HUSH\nHUSH\n>\n> > [!note] HUSH',
  '> [!note] Open\n> - > [!Spoiler]\n>   > HUSH',
  ...[
    '[!GM-only]',
    '[!dm]',
    '[!note] GM Only',
    '[!info]+ **DM only:**',
    '[!tip|wide] Secrets',
    '[!note] GM’s secret',
  ].map((opening) => `Open\n\n> ${opening}\n> HUSH`),
]

test.each([
  ...GM_OWN,
  '%% x %%\n---\nseal: HUSH\n---\nOpen',
  'Open %% ` %% `a` %% HUSH %% `b`',
  'Open\n\n```\n%% HUSH %%',
  '> Open\n> [!secret]\n> HUSH',
  '<div>Open\n> [!secret]\n> HUSH\n</div>',
  'Open\n\n> [!secret] x[^1]\n\n[^1]: HUSH',
  'Open ![HUSH](https://example.com/HUSH.png) <b title="HUSH" id="HUSH">b</b> [[HUSH stri',
])('X6: nothing of the GM’s own is in the players’ tree of %j', (text) => {
  const tree = noteTree(text, 'player')
  expect(JSON.stringify(tree)).not.toContain('HUSH')
  expect(linesOf(tree).join()).toContain('Open')
})

test.each(GM_OWN)('the GM reads their own text, marked as such: %j', (text) => {
  const tree = withLinksAsText(noteTree(text, 'gm'), ({ label }) => label)
  expect(linesOf(tree).join().match(/HUSH/g)).toEqual(text.match(/HUSH/g))
  expect(linesOf(mapElements(tree, (node) => (isGmText(node) ? [] : node))).join()).not.toContain('HUSH')
})

test('front matter that is never closed is still the GM’s own', () => {
  expect(htmlOf('---\nseal: forged\n\nDear all')).toBe('')
})

test.each(['> '.repeat(200), '<b>'.repeat(20_000)])('deep nesting gives a shallow tree', (opening) => {
  expect(JSON.stringify(noteTree(`${opening}a %% HUSH %%`, 'player'))).toMatch(/^(?!.*HUSH).{50,9000}$/)
})
