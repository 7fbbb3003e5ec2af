import type { PrintJob } from '@shared/print/job'
import { castOf } from '@shared/print/sections'
import type { ReactNode } from 'react'
import { SlipNotice } from '../secrets/SlipNotice'
import { campaign, useRecords } from '../state/campaign'
import type { Choice } from './choice'
import { CoverNotice } from './CoverNotice'

/** What the chosen document does with secrets. It stands beside Save, so that it cannot be out of sight. */
export function SecretNotices({
  choice,
  edition,
}: {
  choice: Choice
  edition: PrintJob['edition']
}): ReactNode {
  const notes = useRecords('note')
  const isPack = choice.type === 'pack'
  if (choice.type === 'encounter')
    return (
      edition === 'player' && (
        <div className="print-secrets grow">
          <CoverNotice characterIds={[]} encounterIds={choice.encounterIds.slice(0, 1)} />
        </div>
      )
    )
  if (!isPack && choice.type !== 'sheets' && choice.type !== 'cards') return null
  const castIds = edition !== 'player' ? [] : isPack ? castOf(campaign, choice, edition) : choice.characterIds
  const handouts = isPack
    ? notes.filter(({ id, category }) => category === 'handout' && choice.noteIds.includes(id))
    : []
  return (
    <div className="print-secrets stack tight grow">
      {edition === 'player' && (
        <CoverNotice characterIds={castIds} encounterIds={isPack ? choice.encounterIds : []} />
      )}
      <SlipNotice notes={handouts} describedIds={castIds} />
    </div>
  )
}
