import './campaigns.css'
import { Fragment, type ReactNode } from 'react'
import { useDesk } from '../state/desk'
import { onDemand } from '../ui/on-demand'
import { Welcome } from './Welcome'

const ChooseDialog = onDemand(() => import('./ChooseDialog'))
const FailureDialog = onDemand(() => import('./FailureDialog'))

/** Shows its children while a campaign is open, afresh for each campaign. */
export function CampaignGate({ children }: { children: ReactNode }): ReactNode {
  const { ready, key, failure, choosing } = useDesk()

  if (!ready) return null
  return (
    <>
      {key === null ? <Welcome /> : <Fragment key={key}>{children}</Fragment>}
      {choosing && !failure && <ChooseDialog />}
      {failure && <FailureDialog failure={failure} />}
    </>
  )
}
