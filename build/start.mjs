import { getReady } from './ready.mjs'

getReady()
// npm runs scripts in the project's root, but a campaign's path is relative to where it was typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import('./tarafore-gm.cjs')
