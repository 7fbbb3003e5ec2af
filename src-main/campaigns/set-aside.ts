import type { SetAside } from '@shared/campaign/file/frame'
import type { Warning } from '@shared/ipc/campaign-calls'
import { firstFew } from '@shared/numbers'
import { hashOf } from '../files/atomic-file'

export const SET_ASIDE = 'set-aside'
const MOST_NAMED = 3

/** A damaged line may not parse, but its first fields can usually be made out. A later name is a skill's or a weapon's. */
const fieldOf = ({ line }: SetAside, field: 'id' | 'name'): string | undefined =>
  new RegExp(`"${field}":(?:"([^"\\\\]{1,60})")?`).exec(line.slice(0, 500))?.[1]

export const idSetAside = (damaged: SetAside): string | undefined => fieldOf(damaged, 'id')

/** Null where nothing is damaged. */
export function setAsideNews(setAside: readonly SetAside[], exists: (id: string) => boolean): Warning | null {
  const last = setAside.at(-1)
  if (!last) return null
  const names = firstFew(
    setAside.flatMap((damaged) => fieldOf(damaged, 'name') ?? []).map((name) => `“${name}”`),
    MOST_NAMED,
  )
  const one = setAside.length === 1
  const what = `${one ? 'A damaged record' : `${setAside.length} damaged records`}${names && ` (${names})`}`
  const areKept = setAside.every((damaged) => exists(idSetAside(damaged) ?? ''))
  const sound = areKept ? 'The last sound version is in use.' : 'Backups may have a sound version.'
  const text = `${what} ${one ? 'is' : 'are'} kept aside at the end of the file, and the rest is open. ${sound} To mend the file by hand, start from this fault: ${last.problem.slice(0, 200)}`
  return { id: `${SET_ASIDE} ${setAside.length} ${hashOf(last.line)}`, kind: 'news', text }
}
