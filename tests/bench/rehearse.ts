// Rehearses the fight on standard input from cold, in a process of its own, as the app does in a fresh worker.
import { readFileSync } from 'node:fs'
import { batchPlayer, playAll, Progress } from '@shared/rehearsal/progress'

/** A busy machine does not stretch it. */
function processorMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

const fight = structuredClone(JSON.parse(readFileSync(0, 'utf8')))
const began = processorMs()
const progress = new Progress({ fight, tactics: 'plain', runs: 10_000 })
const play = batchPlayer()
let roughMs: number | undefined
const afterBatch = () => {
  roughMs ??= processorMs() - began
  return true
}
void playAll([progress], [(batch) => Promise.resolve(play(batch))], afterBatch).then(() =>
  console.log(
    JSON.stringify({ meanRounds: progress.report?.meanRounds, ms: processorMs() - began, roughMs }),
  ),
)
