import './campaigns.css'
import { Fragment, type ReactNode } from 'react'
import { Dialog } from '../ui/Dialog'
import { CampaignList } from './CampaignList'
import { useDesk } from './desk'
import { FailureDialog } from './FailureDialog'
import { Welcome } from './Welcome'

/** Shows its children while a campaign is open, afresh for each campaign. */
export function CampaignGate({ children }: { children: ReactNode }): ReactNode {
  const { ready, key, failure, choosing } = useDesk()
  if (!ready) return null
  return (
    <>
      {key === null ? <Welcome /> : <Fragment key={key}>{children}</Fragment>}
      {choosing && !failure && (
        <Dialog title="Open a campaign" onClose={() => useDesk.setState({ choosing: false })}>
          <div className="stack">
            <CampaignList />
            <p className="soft">
              In a browser, the app reaches only its campaigns folder. To open another file, copy it there
              first.
            </p>
          </div>
        </Dialog>
      )}
      {failure && <FailureDialog failure={failure} />}
    </>
  )
}
