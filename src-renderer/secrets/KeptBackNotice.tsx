import { firstFew } from '@shared/numbers'
import type { KeptBack } from '@shared/player/gate'
import type { ReactNode } from 'react'

const MOST_NAMED = 3

const quoted = ({ words, name }: KeptBack): string => (words === name ? `“${words}”` : `“${words}” (${name})`)

/** Says which secret names a text gives. The children say what is done about it. */
export function KeptBackNotice({ names, children }: { names: KeptBack[]; children: ReactNode }): ReactNode {
  if (names.length === 0) return null
  return (
    <div className="callout warn-tone small-print stack tight">
      <p>
        This gives {names.length > 1 ? 'secret names' : 'a secret name'}:{' '}
        {firstFew(names.map(quoted), MOST_NAMED)}.
      </p>
      {children}
    </div>
  )
}
