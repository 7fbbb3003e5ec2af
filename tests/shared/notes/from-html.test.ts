import { markdownOfHtml } from '@shared/notes/from-html'
import { expect, test } from 'vitest'

const wordItem = (level: number, bullet: string, words: string) =>
  `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>${bullet}<span>&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`

test.each([
  [
    'a web page',
    '<!--StartFragment--><h2>Inn</h2><p>Ask <b>Odo</b><br>at <a href="https://example.com/">noon</a> for [[Ale]]</p><ol><li>One</li></ol>',
    '## Inn\n\nAsk **Odo**\nat [noon](https://example.com/) for [[Ale]]\n\n1. One',
  ],
  [
    'a table with no head',
    '<table><tr><td><p>Cargo</p></td><td>Fee</td></tr><tr><td>Salt | fine</td><td>4</td></tr></table>',
    '| Cargo | Fee |\n| - | - |\n| Salt \\| fine | 4 |',
  ],
  [
    'Word',
    `<style>p{}</style>${wordItem(1, '·', 'Salt')}${wordItem(2, '1.', 'Fine')}${wordItem(1, '·', 'Rope')}<p>End</p>`,
    '- Salt\n  1. Fine\n- Rope\n\nEnd',
  ],
  [
    'Google Docs',
    '<b style="font-weight:normal"><h1><span>Inn</span></h1><ul><li><p><span style="font-weight:700">Odo</span></p></li><li><p><span style="font-style:italic">Ale</span></p></li></ul></b>',
    '# Inn\n\n- **Odo**\n- *Ale*',
  ],
  [
    'what could run or load',
    '<script>go()</script><p><a href="javascript:go()">Go</a> <img alt="Map" src="https://example.com/m.png"></p>',
    'Go [Map](https://example.com/m.png)',
  ],
])('pasting %s gives Markdown', (_, html, markdown) => {
  expect(markdownOfHtml(html)).toBe(markdown)
})
