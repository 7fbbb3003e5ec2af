import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, expectAccessible, test } from './support'

const VAULT = {
  'Places/Mill.md': '---\ncategory: place\n---\nThe wheel is still. ![[map.svg]] [[Ana]]',
  'Plot.md': 'It starts at the [[Mill]].',
  'Art/map.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>',
  'Ana.md': '---\nprowess: 15\n---\nA spy.',
}

test('a folder of Markdown comes in as one undo, updates, and goes out again', async ({ app, host }) => {
  const root = mkdtempSync(join(tmpdir(), 'tarafore-vault-'))
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, 'vault', path)), { recursive: true })
    writeFileSync(join(root, 'vault', path), text)
  }
  for (const [path, text] of Object.entries(VAULT)) write(path, text)
  const page = await app.launch({ records: [] })
  const dialog = page.getByRole('dialog')
  const run = async (command: string) => {
    await page.keyboard.press('ControlOrMeta+k')
    await expect(dialog).toBeVisible()
    await page.keyboard.type(command)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog', { name: command })).toBeVisible()
  }
  const bringIn = async (button: string) => {
    await run('Import')
    await dialog.getByLabel('Folder to import').setInputFiles(join(root, 'vault'))
    await expect(dialog.getByRole('button', { name: button })).toBeEnabled()
    await expectAccessible(page)
    await dialog.getByRole('button', { name: button }).click()
    await expect(dialog).toBeHidden()
  }
  const bodies = () => app.savedRecords().flatMap((record) => (record.kind === 'note' ? record.body : []))

  await bringIn('Import 1 character and 2 notes')
  await expect.poll(bodies).toHaveLength(2)
  write('Plot.md', 'It ends.')
  await bringIn('Import 1 character and 1 note')
  await expect.poll(bodies).toEqual([expect.stringContaining('wheel'), 'It ends.'])
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(bodies).toContain(VAULT['Plot.md'])

  await run('Export')
  await dialog.getByText('The campaign, as Markdown').click()
  await expectAccessible(page)
  const save = () => dialog.getByRole('button', { name: 'Save folder…' }).click()
  let read = (path: string) => readFileSync(join(root, 'out', path), 'utf8')
  if (host === 'browser') {
    const { name, bytes } = await app.saved(save)
    read = (path) => strFromU8(unzipSync(bytes)[`${name.replace('.zip', '')}/${path}`]!)
  } else {
    await app.answerDialog(join(root, 'out'))
    await save()
  }
  await expect(dialog).toBeHidden()
  for (const path of ['Places/Mill.md', 'Plot.md', 'Art/map.svg'] as const)
    expect(read(path)).toBe(VAULT[path])
  expect(read('Characters/Ana.md')).toMatch(/Prowess 15[^]*A spy\./)
  rmSync(root, { recursive: true })
})
