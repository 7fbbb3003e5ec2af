import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImportFile, readTextFile } from '@shared/exchange/read-file'
import { writeText } from '@shared/exchange/text/write-text'

const bytesOf = (source: string | Uint8Array) => (typeof source === 'string' ? Buffer.from(source) : source)

/** What an import makes of a text file, with each remark as one line. */
export const read = (source: string | Uint8Array) =>
  summaryOf(readTextFile(bytesOf(source), STANDARD_ARMOURY))

/** The same for any file. */
export const readFile = async (source: string | Uint8Array) =>
  summaryOf(await readImportFile(bytesOf(source), STANDARD_ARMOURY))

function summaryOf(reading: ReturnType<typeof readTextFile>) {
  if ('problem' in reading) throw new Error(reading.problem)
  const { found, problems, warnings, format, portraits } = reading.value
  const line = ({ where, message }: { where: string; message: string }) => `${where}: ${message}`
  const characters = found.map(({ character }) => character)
  return {
    format,
    portraits,
    characters,
    imported: reading.value,
    problems: problems.map(line),
    warnings: [...warnings, ...found.flatMap((each) => each.warnings)].map(line),
    /** The stat blocks on one line, without the traits that are plain 10. */
    brief: writeText(characters)
      .replace(/^(?:Erupted )?(?:Prowess|Strength|Athletics|Awareness|Willpower|Rogue) 10\n/gm, '')
      .trim()
      .replaceAll('\n\n', ' || ')
      .replaceAll('\n', ' | '),
  }
}
