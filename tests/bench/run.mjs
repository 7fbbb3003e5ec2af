// Bundles the benchmark, so that the rules run as they do in the app, and starts it on a display.
import { join } from 'node:path'
import { build } from 'vite'
import { fail, ROOT, run } from '../../build/run.mjs'
import { chooseHost } from '../../build/test-machine.mjs'

const outDir = join(ROOT, 'out/bench')
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'error',
  resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir,
    rolldownOptions: {
      input: ['main', 'refuse', 'rehearse'].map((entry) => join(ROOT, `tests/bench/${entry}.ts`)),
      output: { format: 'cjs', entryFileNames: '[name].js' },
    },
  },
})

await build({
  root: ROOT,
  configFile: false,
  logLevel: 'error',
  build: {
    outDir,
    emptyOutDir: false,
    target: 'chrome114',
    lib: {
      entry: join(ROOT, 'tests/bench/bare-editor.ts'),
      formats: ['iife'],
      name: 'bare',
      fileName: () => 'bare-editor.js',
    },
  },
})

const { host, display } = await chooseHost()
if (host !== 'electron') fail('The benchmark needs Electron.')
run([...display, process.execPath, join(outDir, 'main.js'), ...process.argv.slice(2)])
