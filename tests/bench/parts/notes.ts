import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import { newNote, type Note } from '@shared/campaign/note'
import { LOOKS, WANTS } from '@shared/library/quick/colour'
import type { Bench } from '../support/bench'
import { generateCampaign } from '../support/campaign'
import { against, type Row } from '../support/report'
import { repeated, rowOf, timeKeys } from '../support/series'
import type { Window } from '../support/window'

const [FEW, MANY] = [300, 3000]
const MOST_GROWTH = 2
const CHARACTERS = 200
const SENTENCES = [...LOOKS.person, ...WANTS.person]
const PLACES = ['Harbour', 'Mill', 'Tower', 'Market', 'Crypt', 'Bridge', 'Forge']

/** A name, words of some texts and a word of every one, each typed and rubbed out. */
const SEARCHES = ['harbour', 'a debt', 'region'].flatMap((text) => [
  ...text,
  ...repeated('Backspace', text.length),
])

const nameOf = (index: number) => `${PLACES[index % PLACES.length]} ${index}`

/** As they come from a vault: in folders, with front matter, and with links that hold no ids. */
function notesOf(count: number): Note[] {
  return Array.from({ length: count }, (_, index) => {
    const paragraphs = Array.from({ length: 6 }, (_, at) => {
      const words = [0, 1, 2].map((step) => SENTENCES[(index * 5 + at * 3 + step) % SENTENCES.length])
      return `## Part ${at}\n\n${words.join(' ')} See [[${nameOf((index * 7 + at * 13 + 1) % count)}#Part 1]].`
    })
    const matter = `---\ntags: [region/${index % 9}]\naliases: [Site ${index}]\nruler: nobody\n---`
    const folder = `Land ${index % 4}/District ${Math.floor(index / 200)}`
    return newNote(`place-${index}`, {
      name: nameOf(index),
      folder,
      body: [matter, ...paragraphs].join('\n\n'),
    })
  })
}

async function timeAmong(bench: Bench, count: number, window: Window): Promise<Row[]> {
  const time = async (work: string, keys: string[], changes: string, saves = false) =>
    rowOf(await timeKeys(bench, window, { work: `${work} among ${count} notes`, keys, changes, saves }))

  await window.press('Mod+4')
  await window.use('focus', '.note-text button')
  await window.use('focus', '.connections button')
  await window.use('focus', '.note-list')
  const opening = await time('Opening one', repeated('ArrowDown', 24), '.note-page h2, .cm-line:last-child')
  await window.use('focus', '[aria-label="Note name"]')
  const renaming = await time('Renaming one', [...'the old and ruined place '], ':focus, .note-page h2', true)
  await window.use('focus', '[aria-label="Search notes"]')
  // The results are drawn with the letter, but the list scrolls to them a frame later.
  return [opening, renaming, await time('Searching', SEARCHES, ':focus')]
}

export async function notes(bench: Bench): Promise<Row[]> {
  const rest = generateCampaign(CHARACTERS, false).filter(({ kind }) => kind !== 'note')
  const among = (count: number) => {
    const path = join(bench.folder, `notes-${count}.tarafore`)
    writeFileSync(path, writeCampaign([...rest, ...notesOf(count)]))
    return bench.inApp(path, (window) => timeAmong(bench, count, window))
  }
  const [few, many] = [await among(FEW), await among(MANY)]
  return few.flatMap((row, place) => [row, against(row, `${FEW} notes`, many[place]!, MOST_GROWTH)])
}
