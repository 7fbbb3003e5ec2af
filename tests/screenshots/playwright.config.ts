import { defineConfig } from '@playwright/test'
import config from '../../playwright.config'
import type { HostOption } from '../e2e/support'

// Apart from the tests, because it rewrites docs/images.
export default defineConfig<HostOption>({
  ...config,
  testDir: '.',
  outputDir: '../../test-results',
  timeout: 5 * 60_000,
  projects: [{ name: 'screenshots', use: { host: 'electron' } }],
})
