import { test as base, expect } from '@playwright/test'
import { App, type HostName } from './app'

export { expect }
export type { App }
export { expectAccessible } from './axe'
export { pdfPages, pdfText } from './pdf'

export interface HostOption {
  host: HostName
}

/**
 * test('...', async ({ app }) => {
 *   const page = await app.launch({ sample: true })
 *   const pdf = await app.saved(() => page.getByRole('button', { name: 'Save PDF' }).click())
 *   expect(await pdfText(pdf.bytes)).toContain('Prowess')
 * })
 */
export const test = base.extend<HostOption & { app: App }>({
  host: ['electron', { option: true }],
  app: async ({ host }, use, info) => {
    const app = new App(host)
    await use(app)
    if (info.status !== info.expectedStatus) await app.photograph(info.outputPath('failed.png'))
    await app.dispose()
    expect(app.errors, 'errors in the app’s windows').toEqual([])
  },
})
