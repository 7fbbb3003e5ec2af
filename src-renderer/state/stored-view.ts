import type { OpenedCampaign } from '@shared/ipc/campaign-calls'
import { afterPaint } from './after-paint'
import { bridge } from './bridge'
import { showInPane } from './pane'
import { clearTrail } from './trail'
import { FIRST_VIEW, useView } from './view'

let stopStoring = (): void => {}

/** Goes to where the GM last was in this campaign, and remembers from then on. */
export function loadView(campaign: OpenedCampaign | null): void {
  stopStoring()
  useView.setState(campaign?.lastView ?? FIRST_VIEW)
  showInPane(null)
  clearTrail()
  if (!campaign) return
  const { key } = campaign
  stopStoring = useView.subscribe((view) =>
    afterPaint(() => void bridge.call('campaign:view', { key, view })),
  )
}
