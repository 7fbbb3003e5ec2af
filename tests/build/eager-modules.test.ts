import { createRequire } from 'node:module'
import { build, type Rolldown } from 'vite'
import { expect, test } from 'vitest'
import { eagerModules } from '../../build/eager-modules.mts'

test('a CommonJS library is wrapped in a bracketed function, and still works', async () => {
  const entry = createRequire(import.meta.url).resolve('react')
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [eagerModules()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'library' } },
  })) as [Rolldown.RolldownOutput]
  const { code } = output[0]

  expect(code).toMatch(/__commonJS\w*\(\(function ?\(exports\)/)
  expect(code).not.toMatch(/__commonJS\w*\(\(\(/)
  expect(new Function(`${code}; return library`)().createElement('p').type).toBe('p')
})
