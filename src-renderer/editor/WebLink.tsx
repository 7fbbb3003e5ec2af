import { webAddressOf } from '@shared/notes/web-address'
import { ExternalLink } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { DialogTrigger, Popover, Button as Trigger } from 'react-aria-components'
import { bridge } from '../state/bridge'
import { notify } from '../state/notices'
import { Button } from '../ui/Button'
import { FocusReturn } from '../ui/FocusReturn'

async function openInBrowser(address: string): Promise<void> {
  const about = await bridge.call('app:about', null)
  if (about.ok && about.value.host === 'browser')
    return void window.open(address, '_blank', 'noopener,noreferrer')
  const opened = await bridge.call('link:open', address)
  if (!opened.ok) notify(opened.message, 'warning')
}

/** Its words need not say where it goes, so a click shows the address first. An address of any other kind is only text. */
export function WebLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const address = webAddressOf(href)
  if (!address) {
    return (
      <>
        {children}
        {/^[^#]/.test(href) && href !== children && <span className="soft"> ({href})</span>}
      </>
    )
  }
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Trigger className="note-link web-link">{children}</Trigger>
      <Popover className="popover link-peek" aria-label="Web link" placement="bottom start" offset={4}>
        <p dir="ltr">{address}</p>
        <Button
          small
          autoFocus
          icon={ExternalLink}
          onClick={() => void openInBrowser(address).then(() => setOpen(false))}
        >
          Open in your browser
        </Button>
        <FocusReturn />
      </Popover>
    </DialogTrigger>
  )
}
