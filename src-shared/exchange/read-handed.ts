import type { Armoury } from '../campaign/armoury'
import { pictureFileSchema } from '../campaign/picture'
import { Misread, type Reading } from '../notation/misread'
import { folderName } from '../notes/folders'
import { counted } from '../numbers'
import { decode } from './decode'
import { isCampaignFile, isHidden, isMarkdown, isPictureFile, withinTopFolder, type Entry } from './entries'
import { isZip } from './foreign-files'
import { isCharacterFile } from './markdown/character-file'
import { readFolder, type FolderTools } from './markdown/read-folder'
import { readImportFile, readTextFile } from './read-file'
import { sizeProblem, START_BYTES, type Imported } from './read-import'
import { unzipFolder } from './unzip'

/** One file, or one folder. */
export interface HandedSource {
  name: string
  reading: Reading<Imported>
  /** Where the original bytes of its pictures are, by the `file` of their records. */
  pictures: Map<string, Entry>
}
type Read = Omit<HandedSource, 'name'>

/** Traits that no other game's notes would give a number. */
const OWN_TRAIT = /\b(?:pro|prowess|ath|awa|awareness|wil|willpower)\b\W{1,9}(?:[a-z ]{1,12}\()?\d/i

const alone = (reading: Reading<Imported>): Read => ({ reading, pictures: new Map() })

async function named(name: string, reading: Promise<Read>): Promise<HandedSource> {
  try {
    return { name, ...(await reading) }
  } catch (error) {
    if (error instanceof Misread) return { name, ...alone({ problem: error.message }) }
    throw error
  }
}

async function bytesOf(entry: Entry): Promise<Uint8Array> {
  const tooBig = sizeProblem(entry.size, await entry.read(START_BYTES))
  if (tooBig) throw new Misread(tooBig)
  return entry.read()
}

/** Markdown, or else one campaign with its folder of pictures. */
async function readTogether(entries: Entry[], tools: FolderTools): Promise<Read> {
  const [campaign, another] = entries.filter(isCampaignFile)
  const stored = entries
    .map((entry) => [folderName(entry.path), entry] as const)
    .filter(([file]) => pictureFileSchema.safeParse(file).success)
  if (!campaign || stored.length === 0 || entries.some(isMarkdown)) {
    const { imported, pictures } = await readFolder(entries, tools)
    return { reading: { value: imported }, pictures }
  }
  if (another) throw new Misread('This holds several campaigns. Import one at a time.')

  return {
    reading: await readImportFile(await bytesOf(campaign), tools.armoury),
    pictures: new Map(stored),
  }
}

async function readOne(entry: Entry, tools: FolderTools): Promise<Read> {
  const bytes = await bytesOf(entry)
  const packed = isZip(bytes) && unzipFolder(bytes)
  return packed
    ? readTogether(withinTopFolder(packed).entries, tools)
    : alone(await readImportFile(bytes, tools.armoury))
}

/** People keep lists of stat blocks in `.md` files too. Null for a note, and for one character's own file. */
async function statBlocksIn(entry: Entry, armoury: Armoury): Promise<Imported | null> {
  if (sizeProblem(entry.size, new Uint8Array())) return null
  const bytes = await entry.read()
  const reading = readTextFile(bytes, armoury)
  if ('problem' in reading) return null
  const { text } = decode(bytes)
  const { found, problems, warnings } = reading.value
  const isClean = [problems, warnings, ...found.map((each) => each.warnings)].flat().length === 0
  return !isCharacterFile(text) && (isClean || OWN_TRAIT.test(text)) ? reading.value : null
}

/** Reads whatever was chosen or dropped. Folders, loose notes and the pictures beside them are read as one. */
export async function readHanded(handed: Entry[], tools: FolderTools): Promise<HandedSource[]> {
  const isLoose = ({ path }: Entry): boolean => !path.includes('/')
  const hasPictureFolder = handed.some((entry) => !isLoose(entry)) && !handed.some(isMarkdown)
  const hasNotes = handed.some(isMarkdown)
  const sources: HandedSource[] = []
  const together: Entry[] = []
  for (const entry of handed) {
    if (!isLoose(entry) || (isPictureFile(entry) && hasNotes) || (isCampaignFile(entry) && hasPictureFolder))
      together.push(entry)
    else if (!isMarkdown(entry)) sources.push(await named(entry.path, readOne(entry, tools)))
    else {
      const blocks = await statBlocksIn(entry, tools.armoury)
      if (blocks) sources.push({ name: entry.path, ...alone({ value: blocks }) })
      // The text around the blocks would otherwise be lost.
      if (!blocks || blocks.warnings.some(({ where }) => where !== '')) together.push(entry)
    }
  }
  const [first, second] = together
  if (!first) return sources
  const { name, entries } = withinTopFolder(together)
  const shown = entries.filter((entry) => !isHidden(entry))
  const title = name ?? (second ? counted(shown.length, 'file') : first.path)
  return [...sources, await named(title, readTogether(shown, tools))]
}
