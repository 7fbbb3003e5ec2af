import { dirname, join } from 'node:path'
import { covers } from '@shared/campaign/file/stamp'
import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import { z } from 'zod'
import { nothing } from '../files/faults'
import { remembered, type Remembered } from '../remembered'
import { conflictedCopies } from './conflicted-copies'
import type { Home } from './home'
import type { Merger } from './merger'
import { find, validate } from './read-file'
import { editsIn } from './relation'
import type { Warnings } from './warnings'

const COPY = 'copy '
const verdictsSchema = z.record(z.string(), z.enum(['merged', 'unrelated']))
type Verdicts = z.infer<typeof verdictsSchema>

/** Merges a sync tool's conflicted copies, each once, and leaves the files where they are. */
export class CopyMerger {
  private readonly file: Remembered<Verdicts>
  private verdicts: Verdicts

  constructor(
    private readonly home: Home,
    private readonly warnings: Warnings,
    private readonly merger: Merger,
  ) {
    this.file = remembered(join(home.folder, 'copies.json'), verdictsSchema)
    this.verdicts = this.file.read() ?? {}
  }

  async look(): Promise<void> {
    const verdicts: Verdicts = {}
    for (const { id: name, at, bytes } of await conflictedCopies(this.home.path)) {
      const id = `${COPY}${name} ${at} ${bytes}`
      const verdict = this.verdicts[id] ?? (await this.meet(name).catch(nothing))
      if (verdict) verdicts[id] = verdict
      const text = `“${name}” looks like a sync tool’s copy of this campaign, but could not be merged. It may hold changes that this one lacks.`
      if (verdict === 'merged') this.warnings.clear(id)
      else this.warnings.set({ id, kind: 'news', text, backupId: name })
    }
    for (const id of Object.keys(this.verdicts)) if (!verdicts[id]) this.warnings.clear(id)
    if (JSON.stringify(verdicts) !== JSON.stringify(this.verdicts)) this.file.write(verdicts)
    this.verdicts = verdicts
  }

  /** A name proves little: “Saga 2” may be a campaign of its own. Only a file with this campaign's id is merged. */
  private async meet(name: string): Promise<Verdicts[string]> {
    try {
      const file = await find(join(dirname(this.home.path), name))
      const theirs = await validate(file)
      const { id, seen } = this.merger.lines.lineage
      if (covers(seen, editsIn(theirs))) return 'merged'
      if (theirs.lines.lineage.id !== id) return 'unrelated'
      await this.merger.merge(file, theirs)
      return 'merged'
    } catch (error) {
      if (error instanceof UnreadableCampaign) return 'unrelated'
      throw error
    }
  }
}
