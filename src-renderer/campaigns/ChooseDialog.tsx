import type { ReactNode } from 'react'
import { useDesk } from '../state/desk'
import { Dialog } from '../ui/Dialog'
import { CampaignList } from './CampaignList'

export default function ChooseDialog(): ReactNode {
  const recent = useDesk((desk) => desk.recent)
  return (
    <Dialog title="Open a campaign" onClose={() => useDesk.setState({ choosing: false })}>
      <div className="stack">
        <CampaignList campaigns={recent} />
        <p className="soft">
          In a browser, the app cannot look outside its campaigns folder. To open another file, name it on the
          command line: <code>tarafore-gm --browser FILE</code>
        </p>
      </div>
    </Dialog>
  )
}
