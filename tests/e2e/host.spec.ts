import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support'
import { ROOT } from './support/session'

test('the app reopens the campaign that it had open, even after being killed', async ({ app }) => {
  await expect(await app.launch({ records: [] })).toHaveTitle(/Test campaign/)
  await expect(await app.restart()).toHaveTitle(/Test campaign/)
  await app.kill()
  await expect(await app.launch()).toHaveTitle(/Test campaign/)
})

// One top-level await, anywhere in the renderer, has the bundler split these into some 80 files, which slows the launch.
test('the first frame’s code comes in a few files', () => {
  const html = readFileSync(join(ROOT, 'out/renderer/index.html'), 'utf8')
  const files = html.match(/assets\/[\w-]+\.(js|css)/g)
  expect(files).toContain('assets/index.js')
  expect(files!.length).toBeLessThanOrEqual(8)
})
