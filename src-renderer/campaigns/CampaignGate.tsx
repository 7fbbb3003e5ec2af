import './campaigns.css'
import { Fragment, type ReactNode } from 'react'
import { useDesk } from './desk'
import { Welcome } from './Welcome'

/** Shows its children while a campaign is open, afresh for each campaign. */
export function CampaignGate({ children }: { children: ReactNode }): ReactNode {
  const loaded = useDesk((desk) => desk.loaded)
  const key = useDesk((desk) => desk.key)
  if (!loaded) return null
  return key === null ? <Welcome /> : <Fragment key={key}>{children}</Fragment>
}
