import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImport } from '@shared/exchange/read-import'
import { writeText } from '@shared/exchange/text/write-text'

const bytesOf = (source: string | Uint8Array) => (typeof source === 'string' ? Buffer.from(source) : source)

/** What an import makes of a file, with each remark as one line. */
export function read(source: string | Uint8Array) {
  const reading = readImport(bytesOf(source), STANDARD_ARMOURY)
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
