import { statSync } from 'node:fs'
import { newNote } from '@shared/campaign/note'
import { withWorld } from '../data/world'
import { characters } from '../screens/characters'
import { builder, runner } from '../screens/encounters'
import { notes } from '../screens/notes'
import { settings } from '../screens/settings'
import { diceTray, findAnything, sidePane, tabs } from '../screens/shell'
import { table } from '../screens/table'
import { BLANK, type Bench } from '../support/bench'
import { Lockstep } from '../support/lockstep'
import { against, BULK_GROWTH, failed, KEY_GROWTH, withTenfold, type Row } from '../support/report'
import type { Window } from '../support/window'

const SCREENS = {
  Characters: characters,
  Runner: runner,
  Table: table,
  Notes: notes,
  Settings: settings,
  'Find anything': findAnything,
  'Side pane': sidePane,
  'Dice tray': diceTray,
  Builder: builder,
  'Changing screens': tabs,
}

/** Runs in the page: the longest that a call took, there and back. Input takes the same two threads. */
async function longestCall(forMs: number): Promise<number> {
  const { tarafore } = window as unknown as {
    tarafore: { call(name: string, input: null): Promise<unknown> }
  }
  let longest = 0
  for (let last = performance.now(), end = last + forMs; last < end; last = performance.now()) {
    await tarafore.call('app:about', null)
    await new Promise((resolve) => setTimeout(resolve, 1))
    longest = Math.max(longest, performance.now() - last)
  }
  return longest
}

async function stallOfRewrite(window: Window, file: string): Promise<number> {
  const stamp = () => statSync(file).mtimeMs
  const [before, stalls] = [stamp(), [] as number[]]
  await window.call('campaign:change', { put: [newNote('edited')], remove: [] })
  while (stamp() === before) {
    if (stalls.push(await window.evaluate(longestCall, 500)) > 120)
      throw new Error('The file was not rewritten.')
  }
  return Math.max(...stalls)
}

/** A screen that breaks costs only the gestures that it had yet to reach. */
async function play(
  both: Lockstep,
  screen: string,
  script: (both: Lockstep) => Promise<void>,
): Promise<Row[]> {
  const faults = await script(both).then(
    () => [],
    (error: Error) => [failed(screen, error)],
  )
  await both.press('Escape', 'Escape')
  const rows = both.results().map(({ limit, rows: [usual, tenfold] }) => {
    const row = against(
      { samples: both.floor },
      'blank',
      { ...usual!, work: `${screen}: ${usual!.work}` },
      limit,
    )
    return withTenfold(row, tenfold!.samples, KEY_GROWTH)
  })
  return [...rows, ...faults]
}

export function gestures(bench: Bench): Promise<Row[]> {
  const files = bench.sizes.map((size) => bench.write(`world-${size}`, withWorld(bench.records(size))))
  const wanted = Object.entries(SCREENS).filter(([name]) => bench.settings.screens?.includes(name) ?? true)
  return bench.open([BLANK, ...files], async (blank, ...apps) => {
    await blank.use('focus', 'input')
    const rows: Row[] = []
    const played: Lockstep[] = []
    for (const [screen, script] of wanted) {
      const both = new Lockstep(bench, apps, blank)
      played.push(both)
      rows.push(...(await play(both, screen, script)))
    }

    const floor: Row = {
      work: 'A keystroke in the blank window',
      samples: played.flatMap((each) => each.floor),
    }
    const saved = apps.map((_, index) => played.flatMap((each) => each.saved()[index]!))
    const heaps = await bench.inTurns(1, apps, (window) => window.heap())
    const stalls = await bench.inTurns(1, [0, 1], (index) => stallOfRewrite(apps[index]!, files[index]!))
    return [
      floor,
      ...rows,
      withTenfold(
        against(floor, 'blank', { work: 'A key to durably saved', samples: saved[0]! }),
        saved[1]!,
        KEY_GROWTH,
      ),
      withTenfold({ work: 'The window’s heap', unit: 'MB', samples: heaps[0]! }, heaps[1]!, BULK_GROWTH),
      withTenfold({ work: 'The longest stall while the file is rewritten', samples: stalls[0]! }, stalls[1]!),
    ]
  })
}
