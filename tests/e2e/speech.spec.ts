import { expect, test } from './support'
import { stageFight } from './support/cast'

test('a screen reader is told each result, whose turn it is, the choice and its odds, and an undo', async ({
  app,
}) => {
  const { page, press, dice } = await stageFight(app, { foes: 1 })
  const heard = page.locator('[aria-live="polite"]')
  await expect(heard).toContainText('Ana rolls initiative. Enter: Let the app roll.')
  await dice('=15', '=10')
  await expect(heard).toContainText(
    /Ana acts\. Enter: Attack Guard\. Sword, Standard: \d+% hit, \d+% wound\.$/,
  )
  await press('w')
  await expect(heard).toHaveText(/^Enter: Attack Guard\. Dirk, Standard: /)
  await press('p')
  await expect(heard).toHaveText(/^Ana lets the turn pass\. Guard acts\. Enter: Attack Ana\. Club/)
  await press('ControlOrMeta+z')
  await expect(heard).toHaveText(/^Undone: .*\. Ana acts\./)
})

test('the focus stays in the fight once the dice are typed, and after Escape', async ({ app }) => {
  const { page, press, dice } = await stageFight(app, { foes: 1 })
  const fight = page.getByRole('application').getByRole('group', { name: 'At the gate' })
  await dice('=15', '=10')
  await expect(fight).toBeFocused()
  await page.getByRole('region', { name: 'Now' }).getByLabel('To hit ±').focus()
  await press('Escape')
  await expect(fight).toBeFocused()
})
