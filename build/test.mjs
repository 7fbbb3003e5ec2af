import { getReady } from './ready.mjs'
import { NPM, run } from './run.mjs'
import { ensureChrome } from './test-machine.mjs'

getReady()
await ensureChrome()
for (const script of ['lint', 'types', 'test:unit', 'test:e2e']) run([...NPM, 'run', script])
