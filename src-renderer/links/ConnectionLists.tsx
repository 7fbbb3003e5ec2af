import './links.css'
import { backlinksTo, linkedFrom } from '@shared/notes/backlinks'
import { pageById, pageLists, type PageRecord } from '@shared/notes/pages'
import type { ReactNode } from 'react'
import { campaign, useCampaign } from '../state/campaign'
import { FirstFew } from './FirstFew'
import { RecordLink } from './RecordLink'
import { Relations } from './Relations'

function LinkRow({ label, records }: { label: string; records: PageRecord[] }): ReactNode {
  if (records.length === 0) return null
  return (
    <div role="group" aria-label={label} className="backlinks">
      <span className="eyebrow">{label}</span>
      <FirstFew items={records} show={(record) => <RecordLink key={record.id} target={record} />} />
    </div>
  )
}

export default function ConnectionLists({ id }: { id: string }): ReactNode {
  useCampaign(pageLists)
  const record = pageById(campaign, id)
  if (!record) return null
  return (
    <div key={id} className="connections">
      <Relations record={record} />
      {/* A note's own links can be followed where they stand. */}
      {record.kind !== 'note' && <LinkRow label="Links to" records={linkedFrom(record, campaign)} />}
      <LinkRow label="Mentioned in" records={backlinksTo(record, campaign)} />
    </div>
  )
}
