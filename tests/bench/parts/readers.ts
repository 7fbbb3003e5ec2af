import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImport } from '@shared/exchange/read-import'
import { against, type Row } from '../support/report'

/** Where a long repetition can stand. */
const FRAMES = [
  '*',
  'Al\n*',
  'Al\nProwess 1 *',
  ...['Skills', 'Weapons', 'Armor', 'Powers', 'Tags', 'Speed', 'Notes'].map((label) => `Al\n${label}: *`),
  'Name,*',
  'Name,PRO,STR\n*',
  ...['PRO', 'Weapons', 'Other'].map((heading) => `Name\t${heading}\nAl\t*`),
  '{"format":*',
]
const UNITS = [
  ...' a1("“\\*-,\t\n|#[>',
  'a ',
  '1 ',
  'a 1,',
  ' "',
  '""',
  '\\"',
  '- ',
  '()',
  'a\n',
  ',"a\n',
  'Al\n\n',
  'STR 1\n\n',
  'Tags: a\n\n',
  'Name,PRO,STR\n',
]

function cpuMs(text: string) {
  const before = process.cpuUsage()
  readImport(text, STANDARD_ARMOURY)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

/** Reads repetitive input at two sizes, slowest first. Linear time gives a growth of 4 or less, quadratic 16. */
function measureReaders(length: number) {
  const measured = FRAMES.flatMap((frame) =>
    UNITS.map((unit) => {
      const [small, large] = [length, 4 * length].map((size) =>
        cpuMs(frame.replace('*', () => `${unit.repeat(size / unit.length)}x`)),
      )
      return { frame, unit, small: small!, large: large! }
    }),
  )
  return measured.sort((a, b) => b.large - a.large)
}

export async function readers(): Promise<Row[]> {
  const { frame, unit, small, large } = measureReaders(5000)[0]!
  const input = JSON.stringify(frame.replace('*', () => `${unit}${unit}…`))
  const work = `The slowest of ${FRAMES.length * UNITS.length} repetitive imports of 20 kB`
  return [
    against({ samples: [small] }, '5 kB', { work, samples: [large], note: `CPU time for \`${input}\`` }),
  ]
}
