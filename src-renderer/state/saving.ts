import type { Change } from '@shared/campaign/records'
import { bridge } from './bridge'
import { showChange } from './campaign'
import { notify } from './notices'

/** Shows a change at once, and sends it to be saved. */
export function save(change: Change): void {
  showChange(change)
  void bridge.call('campaign:change', change).then((result) => {
    if (!result.ok) notify(result.message, 'problem')
  })
}
