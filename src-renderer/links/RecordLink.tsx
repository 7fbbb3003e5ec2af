import './links.css'
import type { PageRecord } from '@shared/notes/pages'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Button, Popover, PreviewTrigger } from 'react-aria-components'
import { onDemand } from '../ui/on-demand'
import { openTarget } from './follow'

const LinkCard = onDemand(() => import('./LinkCard'))

interface RecordLinkProps {
  target: PageRecord
  heading?: string
  /** In place of its name. */
  children?: ReactNode
}

/** Opens a record. Pointing at it, or resting the focus on it, shows the record's card. */
export function RecordLink({ target, heading, children }: RecordLinkProps): ReactNode {
  return (
    <PreviewTrigger delay={400}>
      <Button
        className="note-link"
        onPress={({ shiftKey }) => openTarget(target, heading, { beside: shiftKey })}
      >
        {children ?? displayName(target)}
      </Button>
      <Popover
        className="popover"
        aria-label={`About ${displayName(target)}`}
        placement="bottom start"
        offset={4}
      >
        <LinkCard target={target} heading={heading} />
      </Popover>
    </PreviewTrigger>
  )
}
