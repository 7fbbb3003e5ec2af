import { stat } from 'node:fs/promises'
import { dirname, extname } from 'node:path'
import { FORMATS } from '@shared/exchange/formats'
import { cite } from '@shared/notation/misread'
import { printJobSchema } from '@shared/print/job'
import { isGone } from '../files/faults'
import { BadInput, type Subcommand } from './command'
import { readSource } from './source'

const PAPERS = printJobSchema.shape.paper.options
const EDITIONS = printJobSchema.shape.edition.options
const NO_PIPE = 'The PDF is in a file named “-”: pdf does not write to standard output.'

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => null)))
  return !!one && one.ino === other?.ino && one.dev === other.dev
}

const isMissing = (path: string): Promise<boolean> => stat(path).then(() => false, isGone)

async function checkOut(out: string, source: string): Promise<void> {
  if (out === '') throw new BadInput('--out needs the name of a file.')
  if (await isSameFile(source, out)) throw new BadInput('--out is the file being read. Choose another name.')
  if (await isMissing(dirname(out))) throw new BadInput(`--out: There is no folder ${cite(dirname(out))}.`)
  if (extname(out).toLowerCase() === `.${FORMATS.campaign.extension}` && !(await isMissing(out)))
    throw new BadInput('--out is a campaign, which would be lost. Choose another name.')
}

export const pdf: Subcommand = {
  summary: 'Print the characters’ sheets to a PDF, with no window',
  usage: 'FILE --out OUT.pdf [OPTIONS]',
  options: {
    out: { value: 'OUT.pdf', help: 'The file to write' },
    paper: { value: PAPERS.join('|'), help: 'By default, a4' },
    edition: { value: EDITIONS.join('|'), help: 'By default, gm; the player edition keeps your secrets' },
  },
  example: 'party.txt --out party.pdf --paper letter',

  async run(words) {
    const out = words.required('out')
    const paper = words.choice('paper', PAPERS, 'a4')
    const edition = words.choice('edition', EDITIONS, 'gm')
    await checkOut(out, words.file)
    const source = await readSource(words.file)
    const { characters, warnings } = source
    if (characters.length === 0) throw new BadInput(`${words.file}: There are no characters to print.`)

    const { writePdf } = await import('./pdf')
    const characterIds = characters.map(({ id }) => id)
    await writePdf(source, { subject: { type: 'sheets', characterIds }, paper, edition }, out)
    return { result: '', warnings: out === '-' ? [...warnings, NO_PIPE] : warnings }
  },
}
