import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { FORMAT_VERSION } from '../../../src-shared/campaign/file/migrations'
import { expect, test } from '../support'
import { call } from '../support/calls'

/** Runs in the page: adds a gesture under each campaign key, and answers with the keys in both tables. */
async function storeGestures(campaigns: string[]) {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)))
  if (!(await indexedDB.databases()).some(({ name }) => name === 'campaigns')) return null
  const database = await done(indexedDB.open('campaigns'))
  const transaction = database.transaction(['gestures', 'steps'], 'readwrite')
  const [gestures, steps] = [transaction.objectStore('gestures'), transaction.objectStore('steps')]
  for (const campaign of campaigns) {
    gestures.put({ campaign, serial: 1, label: 'an old edit', undone: false })
    steps.put([], [campaign, 1])
  }
  const keys = await Promise.all([gestures, steps].map((table) => done(table.getAllKeys())))
  database.close()
  return keys
}

test('undo history from format 1 is not offered, and leaves the database', async ({ app }) => {
  const file = join(app.campaignsFolder, 'Saga.tarafore')
  copyFileSync('tests/fixtures/format/killed/Saga.tarafore', file)
  const page = await app.launch({ file })
  const desk = await call(page, 'campaign:current', null)
  const key = desk.ok && desk.value.campaign?.key
  const present = `another ${FORMAT_VERSION}`
  await expect.poll(() => page.evaluate(storeGestures, [`${key} 1`, 'another 1', present])).not.toBeNull()

  await page.reload()
  await expect.poll(() => page.evaluate(storeGestures, [])).toEqual([[[present, 1]], [[present, 1]]])
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled()
})
