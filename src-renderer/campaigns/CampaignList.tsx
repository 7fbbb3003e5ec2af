import type { RecentCampaign } from '@shared/ipc/campaign-calls'
import { displayName } from '@shared/rules/sheet'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useDesk } from '../state/desk'
import { IconButton } from '../ui/Button'
import { openCampaign } from './actions'

interface Props {
  campaigns: RecentCampaign[]
  onForget?: (campaign: RecentCampaign) => void
}

function choose(path: string): void {
  useDesk.setState({ choosing: false })
  void openCampaign(path)
}

export function CampaignList({ campaigns, onForget }: Props): ReactNode {
  if (campaigns.length === 0) return <p>There are no campaigns here yet.</p>
  return (
    <ul className="plain-list campaign-list">
      {campaigns.map((entry) => (
        <li key={entry.path}>
          <button className="list-item" title={entry.path} onClick={() => choose(entry.path)}>
            <strong className="clip">{displayName(entry)}</strong>
            <span className="clip soft small-print">{entry.path}</span>
            {entry.failed && <span className="chip warn-tone">Did not open when last tried</span>}
          </button>
          {onForget && (
            <IconButton
              small
              icon={X}
              label={`Take ${displayName(entry)} off this list`}
              onClick={() => onForget(entry)}
            />
          )}
        </li>
      ))}
    </ul>
  )
}
