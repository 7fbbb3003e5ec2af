import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { commands } from './parts/commands'
import { editor } from './parts/editor'
import { exchange } from './parts/exchange'
import { fights } from './parts/fights'
import { gestures } from './parts/gestures'
import { launch } from './parts/launch'
import { merge } from './parts/merge'
import { pdfs } from './parts/pdfs'
import { pictures } from './parts/pictures'
import { readers } from './parts/readers'
import { refusals } from './parts/refusals'
import { rehearsal } from './parts/rehearsal'
import { Bench, type Settings } from './support/bench'
import { failed, figure, headingOf, isMissed, lineOf, TABLE_HEAD, type Row } from './support/report'

const PARTS: Record<string, [title: string, measure: (bench: Bench) => Promise<Row[]>]> = {
  launch: ['Launch', launch],
  gestures: ['Gestures', gestures],
  fights: ['Long and large fights', fights],
  editor: ['A note of 200,000 characters', editor],
  pdfs: ['PDFs', pdfs],
  exchange: ['Export and import', exchange],
  commands: ['Commands', commands],
  merge: ['Merging', merge],
  pictures: ['With 200 maps of 2 MB', pictures],
  rehearsal: ['Rehearsal', rehearsal],
  refusals: ['Files past a limit', refusals],
  readers: ['Repetitive text', readers],
}
const USAGE = `npm run bench -- [${Object.keys(PARTS).join('] [')}] [--quick] [--screen NAME]... [--size CHARACTERS] [--seed NUMBER] [--launches TIMES] [--profile FOLDER]`

function readArguments(): { names: string[]; settings: Settings } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: 'string', default: '2000' },
      seed: { type: 'string', default: '2027' },
      launches: { type: 'string' },
      quick: { type: 'boolean', default: false },
      screen: { type: 'string', multiple: true },
      profile: { type: 'string' },
    },
  })
  const { quick, profile, screen: screens } = values
  const [size, seed, launches] = [
    Number(values.size),
    Number(values.seed),
    Number(values.launches ?? (quick ? 3 : 12)),
  ]
  if (
    !(size >= 400 && launches >= 1 && Number.isInteger(seed)) ||
    positionals.some((name) => !(name in PARTS))
  )
    throw new Error(`Usage, with 400 characters or more: ${USAGE}`)
  const names = Object.keys(PARTS).filter((name) => positionals.length === 0 || positionals.includes(name))
  return { names, settings: { size, seed, launches, quick, screens, profile } }
}

async function main() {
  const { names, settings } = readArguments()
  const load = loadavg()[0]!
  const bench = new Bench(mkdtempSync(join(tmpdir(), 'tarafore-bench-')), settings)
  const seconds: string[] = []
  console.log(TABLE_HEAD)
  for (const name of names) {
    const [[title, measure], began] = [PARTS[name]!, performance.now()]
    // A part that breaks is a miss, and costs none of the others' figures.
    const rows = await Promise.resolve(bench)
      .then(measure)
      .catch((error: Error) => [failed(name, error)])
    console.log([headingOf(title), ...rows.map(lineOf)].join('\n'))
    seconds.push(`${name} ${Math.round((performance.now() - began) / 1000)}`)
    if (rows.some(isMissed)) process.exitCode = 1
  }
  rmSync(bench.folder, { recursive: true, force: true, maxRetries: 5 })
  console.log(
    `\n${figure(settings.size)} characters from seed ${settings.seed}, on ${cpus().length} cores of ${cpus()[0]?.model} with a load of ${load.toFixed(1)} at the start. Seconds taken: ${seconds.join(', ')}.`,
  )
}

main().catch((error: Error) => {
  console.error(error.message)
  process.exitCode = 1
})
