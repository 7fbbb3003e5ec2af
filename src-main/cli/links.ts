import { compareNames } from '@shared/library/sorting'
import { checkLinks } from '@shared/notes/backlinks'
import { nameIn } from '@shared/notes/links'
import { counted, withCommas } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import type { Subcommand } from './command'
import { readSource } from './source'

export const links: Subcommand = {
  summary: 'List the links that lead nowhere',
  usage: 'FILE',
  options: { json: { help: 'Print JSON' } },
  example: 'vault --json',

  async run(words) {
    const { campaign, warnings } = await readSource(words.file)
    const checked = checkLinks(campaign)
    const broken = checked.broken
      .map(({ from, link }) => ({ from: displayName(from), to: nameIn(link) }))
      .sort((one, other) => compareNames(one.from, other.from) || compareNames(one.to, other.to))
    if (words.has('json'))
      return { result: `${JSON.stringify({ links: checked.links, broken })}\n`, warnings }
    const lines = broken.map(({ from, to }) => `${from} → ${to}`.replace(/\p{Cc}/gu, ' '))
    const total = `${counted(checked.links, 'link')}, of which ${withCommas(broken.length)} ${broken.length === 1 ? 'leads' : 'lead'} nowhere.`
    return { result: [...lines, total, ''].join('\n'), warnings }
  },
}
