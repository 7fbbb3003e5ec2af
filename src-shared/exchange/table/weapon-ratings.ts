import type { Armoury } from '../../campaign/armoury'
import { attempt } from '../../notation/misread'
import { isNothing } from '../../notation/names'
import { readWeapons } from '../../notation/weapons'
import { plainNumber, type Column } from './columns'
import { unguard, type Cell } from './grid'

/** `+5` under Damage is `STR+5`, and `12` under Wound is `wound 12`. */
function ratingIn(cell: string, heading: string): string {
  const rating = plainNumber(unguard(cell).trim()).replace(/^(?=[-+−–])/, 'STR')
  return `${/stun|wound/i.exec(heading)?.[0] ?? ''} ${rating}`.trim()
}

/**
 * A row in which each weapon's cell has taken in the cells that rate it. Those stay where they cannot be that:
 * beside no weapon, beside several, or beside one with ratings of its own.
 */
export function withRatedWeapons(cells: Cell[], columns: Map<number, Column>, armoury: Armoury): Cell[] {
  const ratings = cells.filter(
    ({ column, text }) => columns.get(column)?.meaning === 'rating' && !isNothing(text),
  )
  if (ratings.length === 0) return cells
  const taken = new Set<Cell>()
  const rated = cells.map((cell) => {
    const own = ratings.filter(({ column }) => columns.get(column)?.rates === cell.column)
    if (own.length === 0 || isNothing(cell.text)) return cell
    const typed = own.map(({ column, text }) => ratingIn(text, columns.get(column)?.heading ?? ''))
    const text = [cell.text.trim(), ...typed].join(', ')
    const reading = attempt(() => readWeapons(text, armoury, () => undefined))
    if ('problem' in reading || reading.value.length !== 1 || /[\r\n]/.test(text)) return cell
    for (const rating of own) taken.add(rating)
    return { ...cell, text }
  })
  return rated.filter((cell) => !taken.has(cell))
}
