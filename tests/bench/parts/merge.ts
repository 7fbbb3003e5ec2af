import { copyFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createDesk } from '../../../src-main/campaigns/desk'
import type { Desk } from '../../../src-main/campaigns/desk-contract'
import { timeOf, type Bench } from '../support/bench'
import { withTenfold, type Row } from '../support/report'

const MERGE_GROWTH = 15

async function computer(bench: Bench, size: number, name: string) {
  const file = bench.pathOf(`merge-${size}-${name}`)
  copyFileSync(bench.campaign(size), file)
  const host = { dataFolder: join(dirname(file), 'data'), campaignsFolder: dirname(file) }
  const desk = createDesk({ ...host, pickCampaignPath: async () => null, tell() {} })
  await desk.open(file)
  return { desk, file }
}

type Pair = Record<'here' | 'there', Awaited<ReturnType<typeof computer>>>

/** One character in a hundred, and the same ones on both computers. */
async function edit(desk: Desk, fields: object) {
  const characters = desk.campaign()!.all('character')
  const put = characters.filter((_, index) => index % 100 === 0).map((each) => ({ ...each, ...fields }))
  await desk.handlers['campaign:change']({ put, remove: [] })
  await desk.flush()
}

/** From noticing the other computer's file to having written the merged one, with its backups. */
async function timeMerge({ here, there }: Pair, round: number): Promise<number> {
  const [speed, description] = [round + 1, `Round ${round}`]
  await edit(here.desk, { speed })
  await edit(there.desk, { description })
  copyFileSync(there.file, here.file)
  const ms = await timeOf(() => here.desk.flush())
  const merged = here.desk.campaign()!
  const first = merged.all('character')[0]!
  if (first.speed !== speed || first.description !== description || merged.all('question').length > 0)
    throw new Error('The edits were not merged.')
  return ms
}

export async function merge(bench: Bench): Promise<Row[]> {
  const pairs: Pair[] = []
  for (const size of bench.sizes)
    pairs.push({ here: await computer(bench, size, 'here'), there: await computer(bench, size, 'there') })
  const [samples = [], tenfold = []] = await bench.inTurns(3, pairs, timeMerge)
  await Promise.all(pairs.flatMap(({ here, there }) => [here.desk.close(), there.desk.close()]))
  return [withTenfold({ work: 'Another computer’s file', samples }, tenfold, MERGE_GROWTH)]
}
