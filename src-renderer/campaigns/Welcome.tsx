import { FolderOpen, Plus, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { useDesk } from '../state/desk'
import { openPanel } from '../state/panels'
import { Button } from '../ui/Button'
import { openSample, pickCampaign } from './actions'
import { CampaignList } from './CampaignList'

export function Welcome(): ReactNode {
  const newcomer = useDesk((desk) => desk.recent.length === 0)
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
            icon={Swords}
            onClick={() => void openSample()}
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
            <CampaignList />
          </section>
        )}
        <p className="soft">
          A campaign is one file. Every change is saved as you make it, and can be undone.
        </p>
      </div>
    </main>
  )
}
