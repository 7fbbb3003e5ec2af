import { newCharacter } from '../../src-shared/campaign/character'
import { newNote } from '../../src-shared/campaign/note'
import { expect, expectAccessible, test } from './support'

const odile = newCharacter('odile', { name: 'Odile', role: 'named', tags: ['guild'] })
const mill = newNote('mill', {
  name: 'Mill',
  folder: 'Places',
  body: `---\nowner: "[[Odile]]"\n---\n${'And so on.\n\n'.repeat(60)}## Cellar\n\nDamp. #guild`,
})
const night = newNote('night', {
  name: 'Night',
  body: 'To [[Places/Mill#Cellar]] with [[Odile]] and [[Nobody]].',
})

test('notes are filed by dragging and by keyboard, found by tag, and links keep up', async ({ app }) => {
  const page = await app.launch({ records: [odile, mill, night] })
  await page.keyboard.press('ControlOrMeta+4')
  const row = (name: string) => page.getByRole('treeitem', { name, exact: true })
  await expect(page.getByRole('table', { name: 'Properties' })).toContainText('ownerOdile')
  await page.getByRole('button', { name: 'More for notes' }).click()
  await page.getByRole('menuitem', { name: 'New folder' }).click()
  await page.getByLabel('Folder name').fill('North')
  await page.keyboard.press('Enter')
  await row('Places').dragTo(row('North'))
  await expect(page.getByLabel('Folder', { exact: true })).toHaveValue('North/Places')
  await expectAccessible(page)

  await row('Night').click()
  await page.getByLabel('Folder', { exact: true }).fill('north')
  await page.keyboard.press('Enter')
  await expect(row('Night')).toHaveAttribute('aria-level', '2')
  await expect(page.getByLabel('Folder', { exact: true })).toHaveValue('North')
  await page.getByRole('button', { name: 'Mill › Cellar' }).click()
  await expect(page.getByRole('heading', { name: 'Cellar' })).toBeInViewport()
  await page.getByRole('button', { name: '#guild' }).click()
  await expect(page.getByRole('treeitem')).toHaveText([/Mill/, 'Odile'])

  await page.getByRole('button', { name: 'More for notes' }).click()
  await page.getByRole('menuitem', { name: 'Links that lead nowhere' }).click()
  await expectAccessible(page)
  await page.getByRole('group', { name: 'Nobody' }).getByRole('button', { name: 'Make the note' }).click()
  await expect(page.getByLabel('Note name')).toHaveValue('Nobody')
})

test('a relation shows on both pages and in the web, and a link’s card rolls a score', async ({ app }) => {
  const page = await app.launch({ records: [odile, mill, night] })
  await page.getByLabel('GM notes').fill('Hides in [[Mill]].')
  await page.getByRole('button', { name: 'Add a relation' }).click()
  await page.getByLabel('Relation', { exact: true }).getByRole('textbox').first().fill('found in')
  await page.getByLabel('To whom or what').fill('mil')
  await page.keyboard.press('Enter')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await page.getByRole('group', { name: 'Links to' }).getByRole('button', { name: 'Mill' }).click()

  const relations = page.getByRole('group', { name: 'Relations' })
  await expect(relations).toContainText('found hereOdile')
  await expect(page.getByRole('group', { name: 'Mentioned in' })).toContainText('NightOdile')
  await relations.getByRole('button', { name: 'Show the web' }).click()
  await expect(page.getByRole('img', { name: 'Mill: found here Odile (secret)' })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  // A card opens for the pointer only once it has moved since the last key.
  await relations.hover()
  await relations.getByRole('button', { name: 'Odile', exact: true }).hover()
  const score = page.getByRole('group', { name: 'Scores' }).getByRole('button', { name: 'Prowess 10' })
  await expect(score).toBeVisible()
  await expectAccessible(page)
  await score.click()
  await expect(page.getByText('Odile: Prowess')).toBeVisible()
})
