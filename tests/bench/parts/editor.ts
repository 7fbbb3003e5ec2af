import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { writeCampaign } from '@shared/campaign/file/format'
import { newNote } from '@shared/campaign/note'
import { LOOKS, WANTS } from '@shared/library/quick/colour'
import type { Bench } from '../support/bench'
import { generateCampaign } from '../support/campaign'
import { against, type Row } from '../support/report'
import { rowOf, timeKeys, type Timed } from '../support/series'
import type { Window } from '../support/window'

const LENGTH = 200_000
const MOST = 1.5
const SENTENCES = [...LOOKS.person, ...WANTS.person]
const KEYS = [...'and the ferryman is owed a whole winter of wages by the people of the harbour ']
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

/** At the end, where the whole text lies before the caret. */
async function type(bench: Bench, window: Window, work: string): Promise<Timed> {
  await window.use('focus', '.cm-content')
  await window.press('Mod+End')
  await pause(SETTLE_MS)
  return timeKeys(bench, window, { work, keys: KEYS, changes: '.cm-line:last-child' })
}

export async function editor(bench: Bench): Promise<Row[]> {
  let body = ''
  while (body.length < LENGTH) body += sceneOf(body.split('## ').length)
  const path = join(bench.folder, 'editor.tarafore')
  const rest = generateCampaign(200, false).filter(({ kind }) => kind !== 'note')
  writeFileSync(path, writeCampaign([...rest, newNote('chronicle', { name: 'Chronicle', body })]))

  const script = readFileSync('out/bench/bare-editor.js', 'utf8')
  const inBare = () =>
    bench.inBlank(async (window) => {
      await window.send('Runtime.evaluate', { expression: `${script};bare.open(${JSON.stringify(body)})` })
      return type(bench, window, 'A keystroke: a bare CodeMirror')
    })
  // The floor is measured before and after, so that a change in the machine's load falls on it too.
  const before = await inBare()
  const typed = await bench.inApp(path, async (window) => {
    await window.press('Mod+4')
    await window.use('focus', '.note-page')
    return type(bench, window, 'A keystroke in a note of 200,000 characters')
  })
  const floor = rowOf(before, await inBare())
  return [floor, against(floor, 'bare', rowOf(typed), MOST)]
}
