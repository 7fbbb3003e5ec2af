import type { ReactNode } from 'react'
export function CampaignGate({ children }: { children: ReactNode }): ReactNode {
  return children
}
