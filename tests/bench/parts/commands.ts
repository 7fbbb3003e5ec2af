import { join } from 'node:path'
import { charactersIn } from '../data/campaign'
import { withWorld } from '../data/world'
import type { Bench } from '../support/bench'
import { timeCommand } from '../support/command'
import type { Row } from '../support/report'

/** `convert` is timed with the exports. */
export async function commands(bench: Bench): Promise<Row[]> {
  const [size] = bench.bulkSizes
  const worlds = bench.bulkSizes.map((each) =>
    bench.write(`commands-${each}`, withWorld(bench.records(each))),
  )
  const casts = [6, 60].map((count) =>
    bench.write(
      `cast-${count}`,
      charactersIn(bench.records())
        .slice(0, count)
        .map((each) => ({ ...each, portraitId: null })),
    ),
  )
  const names = charactersIn(bench.records()).map(({ name }) => name)
  const [one = '', other = ''] = names.filter(
    (name) => !name.includes(',') && names.indexOf(name) === names.lastIndexOf(name),
  )
  const time = (work: string, inputs: string[], words: (input: string) => string[]) =>
    bench.bulk(work, 1, inputs, (input) => timeCommand(bench, ...words(input)))
  return [
    await time('`--version`', [''], () => ['--version']),
    await time(`\`odds\` among ${size} characters`, worlds, (file) => [
      'odds',
      file,
      '--attacker',
      one,
      '--defender',
      other,
    ]),
    await time(`\`links\` among ${size} characters`, worlds, (file) => ['links', file]),
    await time('`rehearse`, 1,000 duels', ['1000', '10000'], (runs) => [
      'rehearse',
      worlds[0]!,
      '--side',
      one,
      '--side',
      other,
      '--runs',
      runs,
    ]),
    await time('`pdf`, 6 sheets', casts, (file) => ['pdf', file, '--out', join(bench.folder, 'sheets.pdf')]),
  ]
}
