/** Only where the order scrolls by itself. In a narrow window it lies below the turn, which must stay in view. */
export function revealRow(row: Element | null | undefined): void {
  const list = row?.closest('.roster')
  if (list && list.scrollHeight > list.clientHeight) row?.scrollIntoView({ block: 'nearest' })
}
