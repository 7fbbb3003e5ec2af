import { defineConfig } from '@playwright/test'
import type { HostOption } from './tests/e2e/support'

const electron = { name: 'electron', use: { host: 'electron' }, testIgnore: '**/browser/**' } as const
const browser = { name: 'browser', use: { host: 'browser' }, testIgnore: '**/electron/**' } as const

export default defineConfig<HostOption>({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Everything runs in Electron, and the fallback's own tests and the main job in a browser; or else all in a browser.
  projects:
    process.env.E2E_HOST === 'browser'
      ? [browser]
      : [electron, { ...browser, testMatch: ['**/browser/*.spec.ts', '**/main-job.spec.ts'] }],
})
