import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { sweepTemporaries } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { FileKeeper } from './file-keeper'
import type { Home } from './home'
import { LocalCopy } from './local-copy'
import { lock } from './lock'
import { OpenCampaign } from './open-campaign'
import { find, validate } from './read-file'
import { Warnings } from './warnings'

/** Puts together what the file and this machine each know of a campaign. Throws where the file cannot be used. */
export async function openCampaign(home: Home, isNew = false): Promise<OpenCampaign> {
  const unlock = await lock(home.folder)
  let local: LocalCopy | undefined
  try {
    local = await LocalCopy.open(home.folder)
    const warnings = new Warnings(home.folder)
    const keeper = await (isNew ? startAfresh : reconcile)(home, local, warnings)
    await sweepTemporaries(home.path)
    return new OpenCampaign(home, local, keeper, warnings, unlock)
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

/** A file that we have just made owes nothing to a campaign that was at its path before. */
async function startAfresh(home: Home, local: LocalCopy, warnings: Warnings): Promise<FileKeeper> {
  await backUpLastSaved(home, local)
  const file = await find(home.path)
  const read = await validate(file.bytes)
  const keeper = new FileKeeper(home, local, warnings, read.lines)
  await keeper.adopt(file, read)
  return keeper
}

async function reconcile(home: Home, local: LocalCopy, warnings: Warnings): Promise<FileKeeper> {
  const { journal } = local
  const file = await find(home.path)
  const isOurs = journal.recognise(file.hash)
  const loaded = isOurs && !local.isWhole ? null : await local.load(file)
  const theirs = isOurs && loaded ? undefined : await validate(file.bytes)

  if (theirs && !loaded && !journal.isAhead) {
    const keeper = new FileKeeper(home, local, warnings, theirs.lines)
    await keeper.adopt(file, theirs)
    return keeper
  }

  // With the local copy lost, the changes that the file lacks are replayed on the file itself.
  const mine = loaded ?? (await local.replayOn(file, journal.written?.n ?? 0))
  const migrated = (journal.start?.version ?? theirs?.version ?? FORMAT_VERSION) < FORMAT_VERSION
  if (migrated && isOurs) {
    await home.backups.add('migration', file.bytes)
    journal.addChange({ put: [], remove: [] })
  }
  if (migrated) await local.renew(mine)
  else if (!loaded || !(await local.hasCopy())) await local.renew(mine).catch(nothing)
  const keeper = new FileKeeper(home, local, warnings, mine)
  await keeper.meet(file, theirs)
  return keeper
}
