import { writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { createDesk } from '../../../src-main/campaigns/desk'
import { mergeFromElsewhere } from './kill-merges'
import { nthChange, summarise } from './kill-model'
import { storePictures } from './kill-pictures'

const [dataFolder, file] = process.argv.slice(2) as [string, string]
const say = (word: object) => writeSync(1, `${JSON.stringify(word)}\n`)

/** Changes the campaign, stores pictures, merges and rewrites its file, and now and then reopens it, until it is killed. */
async function work() {
  const desk = createDesk({
    dataFolder,
    campaignsFolder: dirname(file),
    pickCampaignPath: async () => null,
    tell() {},
  })
  say({ starting: true })
  for (;;) {
    desk.launch(file)
    const { campaign, failure } = await desk.handlers['campaign:current'](null)
    if (failure) throw new Error(failure.message)
    const found = summarise(desk.campaign()!.all('note'))
    say({ found, warnings: campaign!.status.warnings })
    let isOpen = true
    const storing = storePictures(
      desk,
      () => isOpen,
      (picture) => say({ picture }),
    )
    let rewriting = false
    for (let n = found.n + 1; ; n++) {
      if (await desk.handlers['campaign:change'](nthChange(n))) say({ saved: n })
      if (n % 97 === 0) break
      if (rewriting || n % 5 !== 0) continue
      rewriting = true
      say({ merging: n % 10 === 0 })
      void (n % 10 === 0 ? mergeFromElsewhere(desk, file) : desk.flush()).then((merged) => {
        say({ merged, merging: false })
        rewriting = false
      })
    }
    isOpen = false
    await storing
    await desk.close()
  }
}

void work()
