import { test } from './support'
import { doMainJob } from './support/main-job'

test('a GM prepares two NPCs, runs their fight, restarts and prints a sheet', async ({ app }) => {
  await app.launch()
  await doMainJob(app)
})
