import { checkLinks, type BrokenLink } from '@shared/notes/backlinks'
import { isAttachment, keyOf, nameIn, type Link } from '@shared/notes/links'
import type { PageRecord } from '@shared/notes/pages'
import { counted, withCommas } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { useMemo, type ReactNode } from 'react'
import { FirstFew } from '../links/FirstFew'
import { createLinkedNote, openTarget } from '../links/follow'
import { campaign } from '../state/campaign'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'

interface Missing {
  link: Link
  sources: Set<PageRecord>
}

/** Each missing name once, the most wanted first. */
function byName(broken: BrokenLink[]): Missing[] {
  const missing = new Map<string, Missing>()
  for (const { from, link } of broken) {
    const key = keyOf(nameIn(link))
    const entry = missing.get(key) ?? { link, sources: new Set<PageRecord>() }
    missing.set(key, entry)
    entry.sources.add(from)
  }
  return [...missing.values()].sort((one, other) => other.sources.size - one.sources.size)
}

export default function BrokenLinksDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { links, broken } = useMemo(() => checkLinks(campaign), [])
  const missing = useMemo(() => byName(broken), [broken])
  const leaving = (go: () => void) => (): void => {
    onClose()
    go()
  }
  const source = (from: PageRecord): ReactNode => (
    <button key={from.id} type="button" className="note-link" onClick={leaving(() => openTarget(from))}>
      {displayName(from)}
    </button>
  )
  const row = ({ link, sources }: Missing): ReactNode => (
    <div key={keyOf(nameIn(link))} role="group" aria-label={nameIn(link)} className="missing-link">
      <b>{nameIn(link)}</b>
      <div className="backlinks">
        <span className="soft">in</span>
        <FirstFew items={[...sources]} first={4} show={source} />
      </div>
      {!isAttachment(link) && (
        <Button small onClick={leaving(() => createLinkedNote(link))}>
          Make the note
        </Button>
      )}
    </div>
  )
  return (
    <Dialog title="Links that lead nowhere" onClose={onClose}>
      <div className="stack tight">
        <p className="soft">
          {broken.length > 0 ? withCommas(broken.length) : 'None'} of {counted(links, 'link')}.
        </p>
        <FirstFew items={missing} first={50} show={row} />
      </div>
    </Dialog>
  )
}
