// The long forms of the kill test and of every fuzz test. FUZZ_SEED repeats a run; KILLS and FUZZ_RUNS set its length.
import { spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { fileURLToPath } from 'node:url'

const root = new URL('../../', import.meta.url)
const vitest = fileURLToPath(new URL('node_modules/vitest/vitest.mjs', root))
const { KILLS = '1000', FUZZ_RUNS = '10000', FUZZ_SEED = String(randomInt(2 ** 31)) } = process.env

console.log(`Soak: ${KILLS} kills, ${FUZZ_RUNS} runs of each fuzz test, seed ${FUZZ_SEED}.`)
const { status } = spawnSync(
  process.execPath,
  [
    vitest,
    'run',
    'kill.test.ts',
    '.fuzz.test.ts',
    '--testTimeout=3600000',
    '--no-file-parallelism',
    '--reporter=verbose',
  ],
  { cwd: root, stdio: 'inherit', env: { ...process.env, KILLS, FUZZ_RUNS, FUZZ_SEED } },
)
process.exitCode = status ?? 1
