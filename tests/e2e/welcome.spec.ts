import { expect, expectAccessible, test } from './support'
import { choose } from './support/campaign-menu'

test('the welcome screen reopens the sample, makes a fresh one, and forgets a campaign', async ({ app }) => {
  const page = await app.launch()
  const button = (name: string | RegExp) => page.getByRole('button', { name })
  const listed = page.getByRole('listitem').filter({ hasText: 'Gannet Reach' })
  for (const [press, count] of [
    ['Open the sample campaign', 1],
    ['Open the sample campaign', 1],
    ['Make a fresh copy of the sample', 2],
  ] as const) {
    await button(press).click()
    await choose(page, 'Close campaign')
    await expect(listed).toHaveCount(count)
  }
  await expectAccessible(page)
  await button(/off this list/)
    .first()
    .click()
  await expect(listed).toHaveCount(1)
  await expect(button('Open the sample campaign')).toBeFocused()
})
