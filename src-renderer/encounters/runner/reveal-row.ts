import type { Fight } from '@shared/encounter/fight'
import { useEffect, type RefObject } from 'react'
import { afterPaint } from '../../state/after-paint'
import { onShow } from './on-show'

/** Only where the order scrolls by itself. In a narrow window it lies below the turn, which must stay in view. */
export function revealRow(row: Element | null | undefined): void {
  const list = row?.closest('.roster')
  if (list && list.scrollHeight > list.clientHeight) row?.scrollIntoView({ block: 'nearest' })
}

/** Brings the acting fighter's row into view as each turn begins. Measuring before the frame would force a layout. */
export function useActingInView(runner: RefObject<HTMLElement | null>, { actingId, round }: Fight): void {
  useEffect(() => {
    afterPaint(() =>
      revealRow(runner.current && onShow(runner.current, '.roster-row[aria-current="true"]')[0]),
    )
  }, [runner, actingId, round])
}
