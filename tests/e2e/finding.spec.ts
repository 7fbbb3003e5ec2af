import { newCharacter } from '../../src-shared/campaign/character'
import { newNote } from '../../src-shared/campaign/note'
import { expect, expectAccessible, test } from './support'

test('Find anything puts titles before texts, and leaves an input method its keys', async ({ app }) => {
  const page = await app.launch({
    records: [
      newCharacter('ana', { name: 'Ana', notes: 'Her creditor is left-handed.' }),
      newNote('cult', { name: 'The cult', body: '# Signs\n\nThey paint a **red hand** on the door.' }),
      newNote('hand', { name: 'The Red Hand' }),
    ],
  })
  await page.keyboard.press('ControlOrMeta+k')
  const field = page.getByRole('combobox', { name: 'Find anything' })
  await field.fill('red hand')
  await expect(page.getByRole('listbox', { name: 'Results' }).getByRole('option')).toHaveText([
    /^The Red Hand/,
    /^The cultThey paint a red hand on the door\./,
  ])
  await expectAccessible(page)

  for (const key of ['ArrowDown', 'Enter', 'Escape'])
    await field.dispatchEvent('keydown', { key, isComposing: true })
  await expect(page.getByRole('option', { name: 'The Red Hand', selected: true })).toBeVisible()
  await field.dispatchEvent('keydown', { key: 'Escape' })
  await expect(field).toBeHidden()

  const command = process.platform === 'darwin' ? { metaKey: true } : { ctrlKey: true }
  await page.locator('body').dispatchEvent('keydown', { key: "'", code: 'Digit4', ...command })
  await expect(page.getByRole('navigation').locator('[aria-current=page]').first()).toHaveText('Notes')
  await page.getByLabel('Search notes').fill('paint')
  await expect(page.locator('.split-list')).not.toContainText('The Red Hand')
  await expect(page.locator('.split-list')).toContainText('The cult')
})
