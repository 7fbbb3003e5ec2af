import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { lazySchemas } from './build/lazy-schemas.mts'

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('src-shared', import.meta.url)) } },
  // As in the app, so that every test meets the schemas as they are shipped.
  plugins: [lazySchemas()],
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
})
