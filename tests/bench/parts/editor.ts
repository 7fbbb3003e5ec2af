import { readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { newNote } from '@shared/campaign/note'
import { SENTENCES } from '../data/campaign'
import { BLANK, type Bench } from '../support/bench'
import { Lockstep } from '../support/lockstep'
import { against, type Row } from '../support/report'

const LENGTH = 200_000
const MOST = 1.5
const TYPED = 'and the ferryman is owed a whole winter of wages by the people of the harbour '
/** For the page to load what it draws, and to parse the rest. */
const SETTLE_MS = 2000

function sceneOf(index: number): string {
  const words = (at: number, count: number) =>
    Array.from({ length: count }, (_, step) => SENTENCES[(index * 7 + at + step) % SENTENCES.length]).join(
      ' ',
    )
  return [
    `## Scene ${index}`,
    `${words(0, 5)} **Ask** at [[Chronicle#Scene ${index + 1}]]. %% ${words(5, 1)} %%`,
    `> [!read-aloud]\n> ${words(6, 3)}`,
    `- [ ] ${words(9, 1)}\n- ==${words(10, 1)}==`,
    `| d6 | Found |\n|---|---|\n| 1–3 | ${words(11, 1)} |\n| 4–6 | ${words(12, 1)} |`,
    `${words(13, 6)}\n\n`,
  ].join('\n\n')
}

export function editor(bench: Bench): Promise<Row[]> {
  let body = ''
  for (let scene = 1; body.length < LENGTH; scene++) body += sceneOf(scene)
  const rest = bench.records(200).filter(({ kind }) => kind !== 'note')
  const path = bench.write('editor', [...rest, newNote('chronicle', { name: 'Chronicle', body })])
  const script = readFileSync('out/bench/bare-editor.js', 'utf8')

  return bench.open([BLANK, path], async (bare, app) => {
    await bare.send('Runtime.evaluate', { expression: `${script};bare.open(${JSON.stringify(body)})` })
    await app.press('Mod+4')
    await app.use('focus', '.note-page')
    const both = new Lockstep(bench, [bare, app])
    await both.focus('.cm-content')
    // At the end, where the whole text lies before the caret.
    await both.press('Mod+End')
    await pause(SETTLE_MS)
    await both.time({ work: 'A keystroke', changes: '.cm-line:last-child' }, both.typed(TYPED))
    const [floor, typed] = both.results()[0]!.rows as [Row, Row]
    return [{ ...floor, work: 'A keystroke in a bare CodeMirror' }, against(floor, 'bare', typed, MOST)]
  })
}
