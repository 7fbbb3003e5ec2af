import { expect, test } from './support'

test('the app reopens the campaign that it had open, even after being killed', async ({ app }) => {
  await expect(await app.launch({ records: [] })).toHaveTitle(/Test campaign/)
  await expect(await app.restart()).toHaveTitle(/Test campaign/)
  await app.kill()
  await expect(await app.launch()).toHaveTitle(/Test campaign/)
})
