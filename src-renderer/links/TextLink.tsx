import { isAttachment, type Link } from '@shared/notes/links'
import { targetOf } from '@shared/notes/resolve'
import { headingIn, linkText } from '@shared/notes/wiki-links'
import type { ReactNode } from 'react'
import { useCampaign } from '../state/campaign'
import { createLinkedNote } from './follow'
import { RecordLink } from './RecordLink'

/** A link in a text, whether or not it leads anywhere. */
export function TextLink({ link }: { link: Link }): ReactNode {
  const target = useCampaign((reader) => targetOf(link, reader))
  const text = useCampaign((reader) => linkText(link, reader))
  if (target) {
    return (
      <RecordLink target={target} heading={headingIn(link, target)}>
        {text}
      </RecordLink>
    )
  }
  if (isAttachment(link)) return <span className="soft">[{text}]</span>
  return (
    <button
      type="button"
      className="note-link missing"
      title="Nothing has this name. Click to make it a note."
      onClick={() => createLinkedNote(link)}
    >
      {text}
    </button>
  )
}
