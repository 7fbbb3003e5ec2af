#!/usr/bin/env node
const { existsSync } = require('node:fs')
const { join } = require('node:path')

const cli = join(__dirname, '..', 'out', 'main', 'cli.js')

if (existsSync(cli)) {
  require(cli)
} else {
  console.error('Tarafore GM has not been built. Run `npm run build` in its folder.')
  process.exitCode = 1
}
