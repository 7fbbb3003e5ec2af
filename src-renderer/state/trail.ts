import { PAGE_KINDS, pageOf, type PageKind } from '@shared/campaign/kinds'
import { isSame } from '@shared/same'
import { create } from 'zustand'
import { campaign } from './campaign'
import { showInPane, usePane, type PaneSubject } from './pane'
import { goTo, openRecord, selectedIn, useView, type Screen } from './view'

/** All that is in front of the GM. Screens and the pane share one trail, so Back undoes the last move in either. */
interface Place {
  screen: Screen
  selected: string | null | undefined
  pane: PaneSubject | null
}

export type Direction = 'back' | 'forward'

const MOST_PLACES = 100

/** Each list has its nearest place last. */
export const useTrail = create<Record<Direction, Place[]>>(() => ({ back: [], forward: [] }))

function placeNow(): Place {
  const view = useView.getState()
  return { screen: view.screen, selected: selectedIn(view), pane: usePane.getState() }
}

let here = placeNow()
let isTravelling = false

const kindShownOn = (screen: Screen): PageKind | undefined =>
  PAGE_KINDS.find((kind) => pageOf(kind).screen === screen)

function canReturnTo({ screen, selected, pane }: Place): boolean {
  if (pane && pane.kind !== 'rules' && !campaign.get(pane.kind, pane.id)) return false
  if (selected) return campaign.find(selected) !== undefined
  // Characters and Notes choose a record by themselves where there is one, which would lead straight forward again.
  const kind = kindShownOn(screen)
  return !kind || kind === 'encounter' || campaign.all(kind).length === 0
}

function noteMove(): void {
  const [from, to] = [here, placeNow()]
  here = to
  if (isTravelling || isSame(from, to) || !canReturnTo(from)) return
  useTrail.setState(({ back }) => ({ back: [...back, from].slice(-MOST_PLACES), forward: [] }))
}
useView.subscribe(noteMove)
usePane.subscribe(noteMove)

export function clearTrail(): void {
  useTrail.setState({ back: [], forward: [] })
}

function show({ screen, selected = null, pane }: Place): void {
  const kind = kindShownOn(screen)
  if (screen !== here.screen || selected !== (here.selected ?? null)) {
    if (kind) openRecord(kind, selected)
    else goTo(screen)
  }
  if (!isSame(pane, here.pane)) showInPane(pane)
}

/** Passes over what has been deleted since. */
export function travel(direction: Direction): void {
  const opposite = direction === 'back' ? 'forward' : 'back'
  const { [direction]: ahead, [opposite]: behind } = useTrail.getState()
  const index = ahead.findLastIndex((place) => canReturnTo(place) && !isSame(place, here))
  const place = ahead[index]
  useTrail.setState({ [direction]: ahead.slice(0, Math.max(0, index)) })
  if (!place) return
  useTrail.setState({ [opposite]: [...behind, here] })
  isTravelling = true
  show(place)
  isTravelling = false
}
