import type { ReactNode } from 'react'
import { useCampaign } from '../state/campaign'
import { onDemand } from '../ui/on-demand'

const FolderNotice = onDemand(() => import('./FolderNotice'))

/** A campaign with no pictures loads none of their code. */
export function PictureWarning(): ReactNode {
  return useCampaign((campaign) => campaign.all('picture').length > 0) && <FolderNotice />
}
