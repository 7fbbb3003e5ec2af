import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createDesk } from '../../../src-main/campaigns/desk'
import type { Desk } from '../../../src-main/campaigns/desk-contract'
import type { Bench } from '../support/bench'
import { bySize, USUAL, type Row } from '../support/report'

const ROUNDS = 3
const GROWTH_ALLOWED = 1.5

async function computer(bench: Bench, size: number, name: string) {
  const folder = join(bench.folder, `merge-${size}-${name}`)
  const file = join(folder, 'Saga.tarafore')
  mkdirSync(folder)
  copyFileSync(bench.campaign(size), file)
  const host = { dataFolder: join(folder, 'data'), campaignsFolder: folder }
  const desk = createDesk({ ...host, pickCampaignPath: async () => null, tell() {} })
  await desk.open(file)
  return { desk, file }
}

/** One character in a hundred, and the same ones on both computers. */
async function edit(desk: Desk, fields: object) {
  const characters = desk.campaign()!.all('character')
  const put = characters.filter((_, index) => index % 100 === 0).map((each) => ({ ...each, ...fields }))
  await desk.handlers['campaign:change']({ put, remove: [] })
  await desk.flush()
}

/** From noticing the other computer's file to having written the merged one, with its backups. */
async function timeMerges(bench: Bench, size: number): Promise<Row> {
  const [here, there] = [await computer(bench, size, 'here'), await computer(bench, size, 'there')]
  const samples: number[] = []
  for (let round = 1; round <= ROUNDS; round++) {
    await edit(here.desk, { speed: round })
    await edit(there.desk, { description: `Round ${round}` })
    copyFileSync(there.file, here.file)
    const began = performance.now()
    await here.desk.flush()
    samples.push(performance.now() - began)
    const merged = here.desk.campaign()!
    const { speed, description } = merged.all('character')[0]!
    if (speed !== round || description !== `Round ${round}` || merged.all('question').length > 0)
      throw new Error('The edits were not merged.')
  }
  await Promise.all([here.desk.close(), there.desk.close()])
  return { work: 'Merging another computer’s file', size, samples }
}

export async function merge(bench: Bench): Promise<Row[]> {
  const rows: Row[] = []
  for (const size of bench.sizes) rows.push(await timeMerges(bench, size))
  return bySize(
    rows,
    (row) => row,
    (size) => (GROWTH_ALLOWED * size) / USUAL,
  )
}
