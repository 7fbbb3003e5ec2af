import { FORMAT_IDS } from '@shared/exchange/formats'
import { lossesIn } from '@shared/exchange/losses'
import { writeExportFile } from '@shared/exchange/write-export'
import { withEditableTexts } from '@shared/notes/binding'
import { BadInput, type Subcommand } from './command'
import { readSource } from './source'

export const convert: Subcommand = {
  summary: 'Print the characters in another form',
  usage: 'FILE --to FORM',
  options: { to: { value: FORMAT_IDS.join('|'), help: 'The form to print' } },
  example: 'npcs.xlsx --to campaign > npcs.tarafore',

  async run(words) {
    const format = words.choice('to', FORMAT_IDS)
    if (format === 'xlsx' && process.stdout.isTTY) {
      throw new BadInput('A workbook cannot be shown in a terminal. Send it to a file: > npcs.xlsx')
    }
    const { records, campaign, characters: current, warnings } = await readSource(words.file)
    // A campaign keeps its running fights, which will write the sheets when they end.
    const characters =
      format === 'campaign'
        ? records.filter((record) => record.kind === 'character')
        : current.map((character) => withEditableTexts(character, campaign))
    const others = records.filter(({ kind }) => kind !== 'character' && kind !== 'portrait')
    return {
      result: await writeExportFile({ characters, portraits: campaign.all('portrait'), others }, format),
      warnings: [...warnings, ...lossesIn(format, characters)],
    }
  },
}
