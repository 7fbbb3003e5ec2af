import './campaigns.css'
import { Fragment, type ReactNode } from 'react'
import { deferred } from '../ui/deferred'
import { useDesk } from './desk'
import { Welcome } from './Welcome'

const ChooseDialog = deferred(async () => (await import('./ChooseDialog')).ChooseDialog)
const FailureDialog = deferred(async () => (await import('./FailureDialog')).FailureDialog)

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
