import type { Choices } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import { useEffect, type RefObject } from 'react'
import { afterPaint } from '../../state/after-paint'

/** Only where the order scrolls by itself. In a narrow window it lies below the turn, which must stay in view. */
function revealRow(row: Element | null | undefined): void {
  const list = row?.closest('.roster')
  if (list && list.scrollHeight > list.clientHeight) row?.scrollIntoView({ block: 'nearest' })
}

/** Brings the acting fighter's row into view as each turn begins. Measuring before the frame would force a layout. */
export function useActingInView(runner: RefObject<HTMLElement | null>, { actingId, round }: Fight): void {
  useEffect(() => {
    afterPaint(() => revealRow(runner.current?.querySelector('.roster-row[aria-current="true"]')))
  }, [runner, actingId, round])
}

/** A key can choose a target, a weapon or a style that is out of sight. */
export function revealChoice(runner: HTMLElement | null, { targetId, weapon, style }: Choices): void {
  afterPaint(() => {
    const [weaponRow, styleRow] = runner?.querySelectorAll('.odds-table .chosen') ?? []
    if (targetId) revealRow(runner?.querySelector('.roster-row.aimed'))
    else if (weapon) weaponRow?.scrollIntoView({ block: 'nearest' })
    else if (style) styleRow?.scrollIntoView({ block: 'nearest' })
  })
}
