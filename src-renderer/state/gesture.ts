import { KINDS, withoutChoices } from '@shared/campaign/kinds'
import type { CampaignRecord, Change } from '@shared/campaign/records'
import { isSame } from '@shared/same'
import type { View } from './view'

type Find = (id: string) => CampaignRecord | undefined

/** One record on both sides of a gesture. Whole records, because a patch by position can hit the wrong fighter. */
export interface Step {
  id: string
  before: CampaignRecord | undefined
  after: CampaignRecord | undefined
}

export interface Gesture {
  serial: number
  label: string
  undone: boolean
  /** Where the GM was. */
  view: View
  /** Absent until they are read from the database. */
  steps?: Step[]
}

/** A change's steps, continuing `earlier` ones.  */
export function stepsOf({ put, remove }: Change, find: Find, earlier: Step[] = []): Step[] {
  const steps = new Map(earlier.map((step) => [step.id, step]))
  const note = (id: string, after?: CampaignRecord): unknown =>
    steps.set(id, { id, before: steps.has(id) ? steps.get(id)?.before : find(id), after })
  for (const id of remove) note(id)
  for (const record of put) if (KINDS[record.kind].undoable) note(record.id, record)
  return [...steps.values()]
}

const isAsLeft = (now: CampaignRecord | undefined, left: CampaignRecord | undefined): boolean =>
  isSame(now && withoutChoices(now), left && withoutChoices(left))

/** The first record that is no longer as the steps left it. The window may have let go of a log entry. */
export function firstStale(steps: Step[], find: Find): Step | undefined {
  return steps.find(
    ({ id, after }) => !isAsLeft(find(id) ?? (after?.kind === 'log' ? after : undefined), after),
  )
}

export const reversed = (steps: Step[]): Step[] =>
  steps.map(({ id, before, after }) => ({ id, before: after, after: before }))

export function changeOf(steps: Step[]): Change {
  return {
    put: steps.flatMap(({ after }) => after ?? []),
    remove: steps.filter(({ before, after }) => before?.kind !== after?.kind && before).map(({ id }) => id),
  }
}
