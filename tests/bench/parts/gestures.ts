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
  'Changing screens': tabs,
  Builder: builder,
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

/** A screen that breaks costs only the gestures that it had yet to reach. `groups` hold the two apps between them. */
async function play(
  groups: Lockstep[],
  screen: string,
  script: (both: Lockstep) => Promise<void>,
): Promise<Row[]> {
  const faults: Row[] = []
  for (const group of groups) {
    await script(group).catch((error: Error) => faults.push(failed(screen, error)))
    await group.press('Escape', 'Escape')
  }
  const floor = { samples: groups.flatMap((group) => group.floor) }
  const results = groups.map((group) => group.results())
  const rows = results[0]!.map(({ limit }, index) => {
    const [usual, tenfold] = results.flatMap((each) => each[index]?.rows ?? [])
    const row = against(floor, 'blank', { ...usual!, work: `${screen}: ${usual!.work}` }, limit)
    return tenfold ? withTenfold(row, tenfold.samples, KEY_GROWTH) : row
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
    const saved: [number[], number[]] = [[], []]
    for (const [screen, script] of wanted) {
      // Each builder runs a forecast as it is edited, which would slow the other's keys.
      const sets = script === builder ? apps.map((app) => [app]) : [apps]
      const groups = sets.map((windows) => new Lockstep(bench, windows, blank))
      played.push(...groups)
      rows.push(...(await play(groups, screen, script)))
      groups.flatMap((group) => group.saved()).forEach((times, index) => saved[index]!.push(...times))
    }

    const floor: Row = {
      work: 'A keystroke in the blank window',
      samples: played.flatMap((each) => each.floor),
    }

    const heaps = await bench.inTurns(1, apps, (window) => window.heap())
    const stalls = await bench.inTurns(1, [0, 1], (index) => stallOfRewrite(apps[index]!, files[index]!))
    return [
      floor,
      ...rows,
      withTenfold(
        against(floor, 'blank', { work: 'A key to durably saved', samples: saved[0] }),
        saved[1],
        KEY_GROWTH,
      ),
      withTenfold({ work: 'The window’s heap', unit: 'MB', samples: heaps[0]! }, heaps[1]!, BULK_GROWTH),
      withTenfold({ work: 'The longest stall while the file is rewritten', samples: stalls[0]! }, stalls[1]!),
    ]
  })
}
