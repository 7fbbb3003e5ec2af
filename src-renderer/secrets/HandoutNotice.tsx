import { useMemo, type ReactNode } from 'react'
import { KeptBackNotice } from './KeptBackNotice'
import { useKeptBack } from './use-kept-back'

/** For a handout's own page. It brings the Markdown libraries, so load it on demand. */
export default function HandoutNotice({ noteId }: { noteId: string }): ReactNode {
  const names = useKeptBack(useMemo(() => ({ type: 'handout', noteId }), [noteId]))
  return (
    <KeptBackNotice names={names}>
      <p>The players read an alias or “someone”, unless you choose otherwise when you show or print it.</p>
    </KeptBackNotice>
  )
}
