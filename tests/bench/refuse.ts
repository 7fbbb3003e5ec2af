// Reads one file as the app does, in a process of its own, so that the peak of memory is this reading's alone.
import { readFile } from 'node:fs/promises'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImportFile } from '@shared/exchange/read-file'
import { readLines } from '../../src-main/campaigns/read-file'

/** The refusal, or else the reason why a record was set aside. */
async function complaintAbout(path: string): Promise<string | undefined> {
  if (path.endsWith('.tarafore')) return (await readLines(path)).setAside[0]?.problem
  const reading = await readImportFile(await readFile(path), STANDARD_ARMOURY)
  return 'problem' in reading ? reading.problem : reading.value.problems[0]?.message
}

const began = performance.now()
void complaintAbout(process.argv[2]!)
  .catch((error: Error) => error.message)
  .then((message = 'It was accepted.') => {
    const megabytes = process.resourceUsage().maxRSS / 1024
    console.log(JSON.stringify({ message, ms: performance.now() - began, megabytes }))
  })
