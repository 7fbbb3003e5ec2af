import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { covers } from '@shared/campaign/file/stamp'
import { sweepTemporaries } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { backUpOlderFormat, FileKeeper } from './file-keeper'
import { notePlace, type Home } from './home'
import { LocalCopy } from './local-copy'
import { lock } from './lock'
import { Merger } from './merger'
import { OpenCampaign } from './open-campaign'
import { find, standingAlone, validate, type Found, type Validated } from './read-file'
import type { RecordLines } from './record-lines'
import { Warnings } from './warnings'
import { randomName } from './writer'

/** A `new` file has just been made here. A `copy` is of a campaign that this computer has in another file. */
export type Novelty = 'new' | 'copy' | null

/** This computer's version of the campaign, and the file's where that had to be read. */
interface Versions {
  mine: RecordLines
  theirs?: Validated
}

/** Puts together what the file and this machine each know of a campaign. Throws where the file cannot be used. */
export async function openCampaign(home: Home, novelty: Novelty = null): Promise<OpenCampaign> {
  const unlock = await lock(home.folder)
  let local: LocalCopy | undefined
  try {
    local = await LocalCopy.open(home.folder)
    // A file that we have just made owes nothing to a campaign that was at its path before.
    if (novelty === 'new') await backUpLastSaved(home, local)
    const file = await find(home.path)
    const { mine, theirs } = await (novelty === 'new'
      ? adopt(home, local, file, await validate(file), false)
      : reconcile(home, local, file, novelty === 'copy'))
    const warnings = new Warnings(home.folder)
    const merger = new Merger(home, local.journal, warnings, mine)
    const keeper = new FileKeeper(home, local.journal, warnings, merger)
    await keeper.meet(file, theirs)
    notePlace(home)
    await sweepTemporaries(home.path)
    return new OpenCampaign(home, local, merger, keeper, warnings, unlock)
  } catch (error) {
    if (local) await backUpLastSaved(home, local).catch(nothing)
    await unlock()
    throw error
  }
}

async function backUpLastSaved(home: Home, local: LocalCopy): Promise<void> {
  const lastSaved = await local.load(null)
  if (lastSaved) await home.backups.add('last-saved', lastSaved.snapshot())
}

/** Takes the file as the campaign, where this computer has no version of its own. */
async function adopt(
  home: Home,
  local: LocalCopy,
  file: Found,
  read: Validated,
  isCopy: boolean,
): Promise<Versions> {
  if (read.version < FORMAT_VERSION) await backUpOlderFormat(home, file)
  else await home.backups.add('opened', file.bytes).catch(nothing)
  const mine = standingAlone(read)
  notePlace(home, mine.lineage.id)
  if (isCopy) mine.lineage.id = randomName()
  await local.startFrom(read, read.descent === 'none' && !isCopy)
  return { mine }
}

async function reconcile(home: Home, local: LocalCopy, file: Found, isCopy: boolean): Promise<Versions> {
  const { journal } = local
  const isOurs = journal.recognise(file.hash)
  const loaded = isOurs && !local.isWhole ? null : await local.load(file)
  const theirs = isOurs && loaded ? undefined : await validate(file)

  if (theirs && !loaded) {
    const { seen } = theirs.lines.lineage
    const unwritten = journal.changesAfter(journal.written?.n ?? 0)
    const hasThemAll = unwritten.length > 0 && unwritten.every(({ by }) => by && covers(seen, by))
    if (!journal.isAhead || hasThemAll) return adopt(home, local, file, theirs, isCopy)
  }

  const mine = loaded ?? (await local.rebuildOn(file, isOurs))
  const migrated = (journal.start?.version ?? theirs?.version ?? FORMAT_VERSION) < FORMAT_VERSION
  if (migrated && isOurs) {
    await home.backups.add('migration', file.bytes)
    journal.addChange({ put: [], remove: [] })
  }
  if (migrated) await local.renew(mine)
  else if (!loaded || !local.isWhole || !(await local.hasCopy())) await local.renew(mine).catch(nothing)
  return { mine, theirs }
}
