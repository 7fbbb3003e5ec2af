import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import type { JournalLine, Night } from '@shared/campaign/night'
import { newNote } from '@shared/campaign/note'
import type { CampaignRecord } from '@shared/campaign/records'
import { newContest } from '@shared/party/contests'
import { choiceOf } from '@shared/rules/score-tests'
import type { Bench } from '../support/bench'
import { generateCampaign } from '../support/campaign'
import { against, type Row } from '../support/report'
import { repeated, rowOf, timeKeys, type Timed } from '../support/series'
import type { Window } from '../support/window'

const [FEW, MANY] = [20, 200]
const LINES_A_NIGHT = 100
const MOST_GROWTH = 2
const CHARACTERS = 50
const TIMES = 9

/** Each night has its plan, its lines and, but for the last, its recaps. */
function nightsOf(count: number, cast: string[]): CampaignRecord[] {
  return Array.from({ length: count }, (_, index) => {
    const [id, planId, gmId, playersId] = ['night', 'plan', 'gm', 'players'].map(
      (each) => `${each}-${index}`,
    ) as [string, string, string, string]
    const isLast = index === count - 1
    const night: Night = {
      kind: 'night',
      id,
      name: `Night ${index + 1}`,
      planId,
      startedAt: index,
      recaps: isLast ? null : { gmId, playersId },
    }
    const lines = Array.from({ length: LINES_A_NIGHT }, (_, at): JournalLine => ({
      kind: 'journal',
      id: `line-${index}-${at}`,
      nightId: id,
      writtenAt: index * LINES_A_NIGHT + at,
      at: 0,
      about: 'jotting',
      text: `They asked [[Someone|@${cast[at % cast.length]}]] about debt ${at}.`,
      shared: at % 3 === 0,
      playersText: null,
      subjectId: null,
    }))
    const body = lines.map(({ text }) => `- ${text}`).join('\n')
    const recaps = [
      newNote(gmId, { name: `Recap ${index}`, category: 'recap', body }),
      newNote(playersId, { name: `Story ${index}`, category: 'handout', body }),
    ]
    const plan = '## Scenes\n\n1. The quay\n2. The loft\n3. The tower\n\n## Later\n\n- [ ] Name the buyer'
    return [
      night,
      newNote(planId, { name: night.name, category: 'game-night', body: plan }),
      ...lines,
      ...(isLast ? [] : recaps),
    ]
  }).flat()
}

async function timeGestures(bench: Bench, count: number, window: Window): Promise<Row[]> {
  const time = (work: string, keys: string[], changes: string) =>
    timeKeys(bench, window, { work: `${work}, after ${count} nights`, keys, changes })
  /** For a gesture that has to be set up afresh. */
  const each = async (gesture: () => Promise<Timed>) => {
    const series: Timed[] = []
    for (let done = 0; done < TIMES; done++) series.push(await gesture())
    return rowOf(...series)
  }
  const pressed = (work: string, selector: string, text: string, changes: string) => async () => {
    await window.use('focus', selector, text)
    return time(work, ['Enter'], changes)
  }
  const LINES = '.journal .long-list > :first-child'

  await window.press('Mod+3')
  await window.use('focus', '.journal-line .note-link')
  await window.use('focus', '[aria-label="Jot a line"]')
  const jotting = await each(async () => {
    await window.press('a')
    return time('Jotting a line', ['Enter'], LINES)
  })
  const award = await each(pressed('Awarding Karma', '.party-karma button', '', LINES))
  await window.use('focus', '.plan-item input')
  const ticking = rowOf(await time('Ticking a scene', repeated(' ', TIMES), '.plan-item[data-done]'))
  const partyRoll = await each(async () => {
    await window.use('click', '[aria-label="Everyone roll Awareness"]')
    await window.use('focus', '.drawer [aria-label="Difficulty"]')
    const timed = await time('A party roll', ['Enter'], '.drawer')
    await window.press('Mod+z')
    await window.press('Mod+z')
    return timed
  })
  const contest = await each(async () => {
    await window.use('click', '.contest button', 'Roll')
    await window.use('focus', '.drawer [aria-label^="Dice for"]')
    const timed = await time('A contest’s roll', ['Enter'], '.drawer')
    await window.press('Mod+z')
    await window.press('Mod+z')
    return timed
  })
  const starts: Timed[] = []
  const ending = await each(async () => {
    await window.use('click', '.night button', 'End the night')
    const timed = await pressed('Ending the night', '.end-night [type="submit"]', '', '.night h2')()
    starts.push(await pressed('Starting the night', '.night button', 'Start the night', '.night h2')())
    await window.press('Mod+z')
    await window.press('Mod+z')
    return timed
  })
  return [jotting, award, ticking, partyRoll, contest, ending, rowOf(...starts)]
}

export async function night(bench: Bench): Promise<Row[]> {
  const rest = generateCampaign(CHARACTERS, false).filter(
    ({ kind }) => kind !== 'note' && kind !== 'encounter' && kind !== 'log',
  )
  const cast = rest.flatMap(({ kind, id }) => (kind === 'character' ? id : []))
  const chase = newContest('chase', { characterId: cast[0]!, score: choiceOf(['Athletics']) })
  const after = (count: number) => {
    const path = join(bench.folder, `night-${count}.tarafore`)
    writeFileSync(path, writeCampaign([...rest, chase, ...nightsOf(count, cast)]))
    return bench.inApp(path, (window) => timeGestures(bench, count, window))
  }
  const [few, many] = [await after(FEW), await after(MANY)]
  return few.flatMap((row, place) => [row, against(row, `${FEW} nights`, many[place]!, MOST_GROWTH)])
}
