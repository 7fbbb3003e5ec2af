import './library.css'
import type { Character } from '@shared/campaign/character'
import { counted, withCommas } from '@shared/numbers'
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react'
import { campaign, useCampaign } from '../../state/campaign'
import { restFocus } from '../../state/resting-focus'
import { openCharacter, useView } from '../../state/view'
import { Button } from '../../ui/Button'
import { timed } from '../../ui/timed'
import { showEveryone, useBrowsing } from './browsing'
import { BulkBar } from './BulkBar'
import { CharacterList } from './CharacterList'
import { CharacterTable } from './CharacterTable'
import { LibraryTools } from './LibraryTools'
import { useShown } from './use-shown'

/** Keeps a sheet open beside the list: the first, or the neighbour of one that has been deleted. */
function useOpenSheet(shown: readonly Character[], asTable: boolean): void {
  const id = useView((view) => view.characterId)
  const missing = useCampaign((reader) => !reader.get('character', id ?? ''))
  useLayoutEffect(() => {
    if (!missing || asTable) return
    const at = Math.max(
      0,
      shown.findIndex((each) => each.id === id),
    )
    const alive = (each: Character): boolean => campaign.get('character', each.id) !== undefined
    const next = shown.slice(at).find(alive) ?? shown.findLast(alive) ?? campaign.all('character')[0]
    if (next) useView.setState({ characterId: next.id })
  }, [missing, asTable, shown, id])
}

export function Library({ asTable }: { asTable: boolean }): ReactNode {
  const { shown, total } = useShown()
  const selected = useBrowsing((browsing) => browsing.selected)
  const chosen = useMemo(
    () => (selected.size > 0 ? shown.filter(({ id }) => selected.has(id)) : []),
    [shown, selected],
  )
  useOpenSheet(shown, asTable)
  useEffect(() => showEveryone, [])
  // The bulk bar, the list and "Show everyone" can each go while they have the focus.
  const [nobodyShown, nobodyChosen] = [shown.length === 0, chosen.length === 0]
  useEffect(restFocus, [nobodyShown, nobodyChosen])

  const root = useRef<HTMLElement>(null)
  const best = useRef<string | undefined>(undefined)
  useEffect(() => void (best.current = shown[0]?.id))
  const leaveSearch = useCallback(() => {
    if (best.current && !asTable) openCharacter(best.current)
    root.current?.querySelector<HTMLElement>('.library-box')?.focus()
  }, [asTable])

  return (
    <section
      ref={root}
      aria-label="Library"
      className={asTable ? 'split-list library as-table' : 'split-list library'}
      data-choosing={chosen.length > 0 || undefined}
    >
      <LibraryTools onLeaveSearch={leaveSearch} />
      {shown.length === 0 ? (
        <div className="library-box library-nobody stack">
          <p className="soft">Nobody matches.</p>
          <Button onClick={showEveryone} data-rest>
            Show everyone
          </Button>
        </div>
      ) : asTable ? (
        <CharacterTable shown={shown} chosen={chosen.length} />
      ) : (
        <CharacterList shown={shown} chosen={chosen.length} />
      )}
      {chosen.length > 0 && <BulkBar chosen={chosen} />}
      <p role="status" className="library-count" {...timed('usable')}>
        {shown.length < total && `${withCommas(shown.length)} of `}
        {counted(total, 'character')}
      </p>
    </section>
  )
}
