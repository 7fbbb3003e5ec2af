import { defineConfig } from '@playwright/test'
import config from '../../playwright.config'
import type { HostOption } from '../e2e/support'

// Apart from the rest, because these take minutes and need the npm registry.
export default defineConfig<HostOption>({
  ...config,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 20 * 60_000,
  projects: [{ name: 'installed', use: { host: 'electron' } }],
})
