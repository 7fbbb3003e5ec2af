import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { sampleCampaign } from '../../src-shared/sample/sample-campaign'
import { expect, pdfText, test } from './support'
import { BIN, run, withoutDisplay } from './support/command'

const NO_CHROME = { TARAFORE_CHROME: 'none' }
const NO_ELECTRON = { ELECTRON_OVERRIDE_DIST_PATH: 'none' }

test('the pdf command needs no display, and prints with Chrome or else with Electron', async ({ app }) => {
  const records = sampleCampaign()
  const file = app.writeCampaign(records)
  const out = join(app.folder, 'sheets.pdf')
  const print = (env: object) =>
    run(process.execPath, [BIN, 'pdf', file, '--out', out], { env: { ...app.env, ...env } })

  await expect(print({ ...NO_CHROME, ...NO_ELECTRON })).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('needs Electron, Chrome, Chromium or Edge'),
  })
  expect(existsSync(out)).toBe(false)

  for (const lacking of app.host === 'electron' ? [NO_ELECTRON, NO_CHROME] : [NO_ELECTRON]) {
    await print(withoutDisplay(lacking))
    const text = await pdfText(readFileSync(out))
    for (const record of records) if (record.kind === 'character') expect(text).toContain(record.name)
    rmSync(out)
  }
})
