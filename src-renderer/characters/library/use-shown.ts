import type { Character } from '@shared/campaign/character'
import { filterCharacters, indexesOfCharacter, searchCharacters } from '@shared/library/browse'
import { createSorter } from '@shared/library/sorting'
import { useDeferredValue, useEffect, useMemo } from 'react'
import { campaign, useRecords } from '../../state/campaign'
import { whenIdle, type Deadline } from '../../state/idle'
import { useBrowsing } from './browsing'

const sorter = createSorter()

/** Indexes everyone's text in idle moments, so that the first search keystroke is as quick as the rest. */
function prepareSearch(): () => void {
  const characters = campaign.all('character').values()
  const slice = (deadline: Deadline): void => {
    // An idle period can be 50 ms long, and a key may be pressed in it.
    const stopAt = Math.max(0, deadline.timeRemaining() - 4)
    for (const character of characters) {
      indexesOfCharacter(character)
      if (deadline.timeRemaining() <= stopAt) return void (callOff = whenIdle(slice))
    }
  }
  let callOff = whenIdle(slice)
  return () => callOff()
}

/** The library as it is sorted, filtered and searched. It follows an edit a moment after the sheet does. */
export function useShown(): { shown: readonly Character[]; total: number } {
  const characters = useDeferredValue(useRecords('character'))
  const sort = useBrowsing((browsing) => browsing.sort)
  const filters = useBrowsing((browsing) => browsing.filters)
  const text = useBrowsing((browsing) => browsing.text)
  useEffect(prepareSearch, [characters.length])
  const filtered = useMemo(
    () => filterCharacters(sorter(characters, sort), filters),
    [characters, sort, filters],
  )
  const shown = useMemo(() => searchCharacters(filtered, text), [filtered, text])
  return { shown, total: characters.length }
}

/** For commands: the selected characters that are in view, in the library's order. */
export function chosenIds(): string[] {
  const { selected, sort, filters, text } = useBrowsing.getState()
  if (selected.size === 0) return []
  const shown = searchCharacters(filterCharacters(sorter(campaign.all('character'), sort), filters), text)
  return shown.flatMap(({ id }) => (selected.has(id) ? id : []))
}
