import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { editor } from './parts/editor'
import { fights } from './parts/fights'
import { inputs } from './parts/inputs'
import { launch } from './parts/launch'
import { map } from './parts/map'
import { merge } from './parts/merge'
import { night } from './parts/night'
import { notes } from './parts/notes'
import { pdfs } from './parts/pdfs'
import { pictures } from './parts/pictures'
import { readers } from './parts/readers'
import { refusals } from './parts/refusals'
import { rehearsal } from './parts/rehearsal'
import { Bench } from './support/bench'
import { tableOf, type Row } from './support/report'

const PARTS = new Map(
  Object.entries({
    launch,
    inputs,
    fights,
    map,
    merge,
    night,
    notes,
    editor,
    pdfs,
    pictures,
    rehearsal,
    refusals,
    readers,
  }),
)
const USAGE = `npm run bench -- [${[...PARTS.keys()].join('] [')}] [--size CHARACTERS]... [--launches TIMES] [--profile FOLDER]`

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: 'string', multiple: true, default: ['200', '2000', '20000'] },
      // Launches on a shared machine vary widely. Even with this many, the ratio can stray by a tenth.
      launches: { type: 'string', default: '30' },
      profile: { type: 'string' },
    },
  })
  const sizes = values.size.map(Number).sort((a, b) => a - b)
  const launches = Number(values.launches)
  if (!(launches >= 1) || positionals.some((name) => !PARTS.has(name)) || !sizes.every((size) => size >= 100))
    throw new Error(`Usage, with 100 characters or more: ${USAGE}`)

  const [began, load] = [performance.now(), loadavg()[0]!]
  const folder = mkdtempSync(join(tmpdir(), 'tarafore-bench-'))
  const bench = new Bench(folder, sizes, launches, values.profile)
  const rows: Row[] = []
  for (const [name, part] of PARTS) {
    if (positionals.length > 0 && !positionals.includes(name)) continue
    console.error(`Measuring: ${name}`)
    // A part that breaks is a miss, and costs none of the others' figures.
    const measured = await part(bench).catch((error: Error) => [
      { work: name, samples: [], met: false, note: `Did not finish: ${error.message}` },
    ])
    rows.push(...measured)
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

  const seconds = Math.round((performance.now() - began) / 1000)
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, load ${load.toFixed(1)} at the start, ${seconds} s in all.\n`,
  )
  console.log(tableOf(rows))
  if (rows.some(({ met }) => met === false)) process.exitCode = 1
}

main().catch((error: Error) => {
  console.error(error.message)
  process.exitCode = 1
})
