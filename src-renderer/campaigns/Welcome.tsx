import type { RecentCampaign } from '@shared/ipc/campaign-calls'
import { displayName } from '@shared/rules/sheet'
import { FolderOpen, Plus, Swords } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { bridge } from '../state/bridge'
import { told, useDesk } from '../state/desk'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { Button } from '../ui/Button'
import { openCampaign, openSample, pickCampaign } from './actions'
import { CampaignList } from './CampaignList'
import { refreshDesk } from './refresh-desk'

export function Welcome(): ReactNode {
  const campaigns = useDesk((desk) => desk.recent).filter(({ forgotten }) => !forgotten)
  const sample = campaigns.find((each) => each.sample && !each.failed)
  const newcomer = campaigns.length === 0
  const firstAction = useRef<HTMLButtonElement>(null)

  async function forget(campaign: RecentCampaign): Promise<void> {
    if ((await told(bridge.call('campaign:forget', campaign.path))) === undefined) return
    await refreshDesk()
    firstAction.current?.focus()
    notify(`${displayName(campaign)} is off this list until you open it again. No file was deleted.`)
  }

  return (
    <main className="welcome">
      <div className="welcome-column">
        <header className="stack tight">
          <h1>Tarafore GM</h1>
          <p className="welcome-lead soft">Prepare your characters, know the odds, run the fight.</p>
        </header>
        <div className="row wrap welcome-actions">
          <Button
            look={newcomer ? 'primary' : undefined}
            autoFocus={newcomer}
            ref={firstAction}
            icon={Swords}
            onClick={() => void (sample ? openCampaign(sample.path) : openSample())}
          >
            Open the sample campaign
          </Button>
          <Button icon={Plus} onClick={() => openPanel('name-campaign', { purpose: 'new' })}>
            New campaign
          </Button>
          <Button icon={FolderOpen} onClick={() => void pickCampaign()}>
            Open a campaign
          </Button>
        </div>
        {!newcomer && (
          <section className="stack tight">
            <h2 className="eyebrow">Your campaigns</h2>
            <CampaignList campaigns={campaigns} onForget={(campaign) => void forget(campaign)} />
            {sample && (
              <Button small look="quiet" className="welcome-fresh" onClick={() => void openSample()}>
                Make a fresh copy of the sample
              </Button>
            )}
          </section>
        )}
        <p className="soft">Every change is saved as you make it, and can be undone.</p>
      </div>
    </main>
  )
}
