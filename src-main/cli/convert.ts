import { realpath } from 'node:fs/promises'
import type { CampaignRecord } from '@shared/campaign/records'
import { FORMAT_IDS, type Format } from '@shared/exchange/formats'
import { lossesIn } from '@shared/exchange/losses'
import { writeExportFile } from '@shared/exchange/write-export'
import { withEditableTexts } from '@shared/notes/binding'
import { counted } from '@shared/numbers'
import { RecordSet } from '@shared/campaign/record-set'
import { failAs, nothing } from '../files/faults'
import { writeNewFolder } from '../files/write-folder'
import { writeOutput } from '../files/write-output'
import { newPictureFolder, pictureFolderPath, writePicture } from '../pictures/picture-files'
import { BadInput, type Output, type Subcommand } from './command'
import { progressLine } from './progress-line'
import { listed, readSource, type Source } from './source'

const FORMS = [...FORMAT_IDS, 'markdown'] as const
const EDITIONS = ['gm', 'player'] as const

const notFound = (name: string): string =>
  `The picture ${JSON.stringify(name)} cannot be found, and is left out.`

async function toMarkdown(source: Source, edition: (typeof EDITIONS)[number], out: string): Promise<Output> {
  const { markdownExport } = await import('../handlers/markdown-export')
  const { files, leftOut, missing } = await markdownExport(source.campaign, edition, source.readPicture)
  await writeNewFolder(
    out,
    files('', (done, of) => progressLine.show('Writing', done, of)),
  )
  return { result: '', warnings: [...leftOut, ...listed(missing.map(notFound))] }
}

interface Settled {
  records: CampaignRecord[]
  warnings: string[]
}

/** A campaign's records, once its pictures are in a folder beside `out`. */
async function withPicturesBeside({ records, campaign, readPicture }: Source, out: string): Promise<Settled> {
  if (campaign.all('picture').length === 0) return { records, warnings: [] }
  const own = newPictureFolder(out)
  const folder = pictureFolderPath(out, new RecordSet([own]))
  const missing: string[] = []
  for (const [file, name] of new Map(campaign.all('picture').map(({ file, name }) => [file, name]))) {
    const bytes = await readPicture(file)
    if (bytes)
      await writePicture(folder, file, Buffer.from(bytes)).catch(failAs(`“${own.name}” was not saved.`))
    else missing.push(notFound(name))
  }
  return { records: [...records.filter(({ kind }) => kind !== own.kind), own], warnings: listed(missing) }
}

/** On standard output, a campaign can name a folder of pictures that exists, but cannot make one. */
function withoutNewPictures({ records, campaign }: Source): Settled {
  const { length } = campaign.all('picture')
  if (length === 0 || campaign.get('picture-folder', 'picture-folder')) return { records, warnings: [] }
  return {
    records: records.flatMap((record): CampaignRecord[] => {
      if (record.kind === 'picture') return []
      return [record.kind === 'note' ? { ...record, pictureId: null } : record]
    }),
    warnings: [`Pictures need --out, so this leaves out ${counted(length, 'picture')}.`],
  }
}

async function toFile(source: Source, format: Format, out?: string): Promise<Output> {
  const { campaign } = source
  let settled: Settled = { records: source.records, warnings: [] }
  if (format === 'campaign')
    settled = out ? await withPicturesBeside(source, out) : withoutNewPictures(source)
  const characters = source.characters.map((character) =>
    format === 'campaign' ? character : withEditableTexts(character, campaign),
  )
  const others = settled.records.filter(({ kind }) => kind !== 'character' && kind !== 'portrait')
  const content = await writeExportFile({ characters, portraits: campaign.all('portrait'), others }, format)
  if (out) await writeOutput(out, Buffer.from(content))
  return { result: out ? '' : content, warnings: [...settled.warnings, ...lossesIn(format, characters)] }
}

async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([one, other].map((path) => realpath(path).catch(nothing)))
  return first !== null && first === second
}

export const convert: Subcommand = {
  summary: 'Print the characters in another form, or write the campaign as Markdown',
  usage: 'FILE --to FORM [--out PATH]',
  options: {
    to: { value: FORMS.join('|'), help: 'The form' },
    out: { value: 'PATH', help: 'The file to write; for markdown, a new or empty folder' },
    edition: { value: EDITIONS.join('|'), help: 'For markdown: player has only what the players know' },
  },
  example: 'vault --to campaign --out saga.tarafore',

  async run(words) {
    const format = words.choice('to', FORMS)
    const edition = words.choice('edition', EDITIONS, 'gm')
    const [out] = words.all('out')
    if (out === '') throw new BadInput('--out needs a value: PATH.')
    if (format === 'markdown' && !out)
      throw new BadInput('--to markdown needs --out, with a new or empty folder.')
    if (format !== 'markdown' && words.has('edition'))
      throw new BadInput('--edition goes only with --to markdown.')
    if (format === 'xlsx' && !out && process.stdout.isTTY)
      throw new BadInput('A workbook cannot be shown in a terminal. Send it to a file: --out npcs.xlsx')
    if (out && (await isSameFile(out, words.file)))
      throw new BadInput('--out names FILE itself, which is only read.')

    const source = await readSource(words.file)
    const { result, warnings } = await (format === 'markdown'
      ? toMarkdown(source, edition, out ?? '')
      : toFile(source, format, out))
    return { result, warnings: [...source.warnings, ...warnings] }
  },
}
