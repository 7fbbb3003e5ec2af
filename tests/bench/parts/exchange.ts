import { join } from 'node:path'
import { newSettings } from '@shared/campaign/records'
import { FORMATS } from '@shared/exchange/formats'

import { TITLE } from '../data/campaign'
import { withWorld } from '../data/world'
import { timeOf, type Bench } from '../support/bench'
import { timeCommand } from '../support/command'
import type { Row } from '../support/report'
import type { Window } from '../support/window'

const UNDO = '.top-bar [aria-label^="Undo import"]'
const FORMS = Object.entries({ ...FORMATS, markdown: { name: 'Markdown folder', extension: 'folder' } })

/** Runs in the page: waits until no dialog is open and all is saved. */
async function untilSaved(): Promise<void> {
  while (document.querySelector('.modal, .save-state:not([data-state="saved"])')) {
    const problem = document.querySelector('.modal [role="alert"]')
    if (problem) throw new Error(problem.textContent)
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
}

/** From choosing the file in the Import dialog, by way of the preview, until what it holds is saved. */
async function timeImport(window: Window, path: string, size: number, isFolder: boolean): Promise<number> {
  await window.press('Escape')
  await window.press('Mod+i')
  const chooser = `[aria-label="${isFolder ? 'Folder' : 'Files'} to import"]`
  await window.use('focus', chooser)
  const { result } = await window.send('Runtime.evaluate', {
    expression: `document.querySelector('${chooser}')`,
  })
  const ms = await timeOf(async () => {
    await window.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [path] })
    await window.use('click', '.modal button:enabled', 'Import ')
    await window.evaluate(untilSaved)
  })
  const label = await window.evaluate((undo) => document.querySelector(undo)?.ariaLabel ?? '', UNDO)
  // Namesakes are skipped, so fewer come in than went out.
  if (!(Number(label.replaceAll(',', '').split(' ')[2]) > size / 2))
    throw new Error(`Too few came in: ${label}`)
  await window.use('click', UNDO)
  await window.evaluate(untilSaved)
  return ms
}

export async function exchange(bench: Bench): Promise<Row[]> {
  const sizes = bench.bulkSizes
  const sources = new Map(
    sizes.map((size) => [size, bench.write(`export-${size}`, withWorld(bench.records(size)))]),
  )
  const fileOf = (size: number, extension: string) => join(bench.folder, `exported-${size}.${extension}`)
  const timeExport = (name: string, extension: string, ...words: string[]) =>
    bench.bulk(`Export: ${name}`, 1, sizes, (size) =>
      timeCommand(bench, 'convert', sources.get(size)!, '--out', fileOf(size, extension), ...words),
    )

  const rows: Row[] = []
  for (const [form, { name, extension }] of FORMS) rows.push(await timeExport(name, extension, '--to', form))
  rows.push(
    await timeExport('Markdown folder for the players', 'players', '--to', 'markdown', '--edition', 'player'),
  )

  await bench.open([bench.write('import', [newSettings(TITLE)])], async (window) => {
    for (const [form, { name, extension }] of FORMS)
      rows.push(
        await bench.bulk(`Import: ${name}`, 1, sizes, (size) =>
          timeImport(window, fileOf(size, extension), size, form === 'markdown'),
        ),
      )
  })
  return rows
}
