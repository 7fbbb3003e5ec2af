import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { useDesk } from '../state/desk'
import { openCampaign } from './actions'

function choose(path: string): void {
  useDesk.setState({ choosing: false })
  void openCampaign(path)
}

export function CampaignList(): ReactNode {
  const recent = useDesk((desk) => desk.recent)
  if (recent.length === 0) return <p>There are no campaigns here yet.</p>
  return (
    <ul className="plain-list campaign-list">
      {recent.map((entry) => (
        <li key={entry.path}>
          <button className="list-item" title={entry.path} onClick={() => choose(entry.path)}>
            <strong className="clip">{displayName(entry)}</strong>
            <span className="clip soft small-print">{entry.path}</span>
            {entry.failed && <span className="chip warn-tone">Did not open when last tried</span>}
          </button>
        </li>
      ))}
    </ul>
  )
}
