import { getReady } from './ready.mjs'
import { run, tool } from './run.mjs'
import { chooseHost, ensureChrome } from './test-machine.mjs'

getReady()
await ensureChrome()
const { host, display } = await chooseHost()
run([...display, ...tool('@playwright/test'), 'test', ...process.argv.slice(2)], {
  env: { ...process.env, E2E_HOST: host },
})
