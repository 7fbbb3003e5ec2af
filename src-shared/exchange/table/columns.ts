import { LIMITS } from '../../limits'
import { checkCount } from '../../notation/import-limits'
import { plainDigits } from '../../notation/markup'
import { cite, type Warn } from '../../notation/misread'
import { isNothing } from '../../notation/names'
import { SMALL } from '../fields/form-fields'
import { isTraitField, type Meaning } from '../fields/labels'
import { resembledTrait } from '../fields/place-scores'
import { answerIn, HIDDEN } from '../fields/sheet-fields'
import { unguard, type Row } from './grid'
import { headingText, meaningOfHeading, nameCellOf } from './headings'

export interface Column {
  heading: string
  /** `skill` and `note` are columns that the app does not know; `index` only numbers the rows. */
  meaning: Meaning | 'skill' | 'note' | 'index' | 'rating'
  /** For `Damage`, `Stun` or `Wound`: the column of the weapon that it rates. */
  rates?: number
}

/** `13,0`, `13.0` and `1.3E+01` as `13`; `13,5` as `13.5`; anything else as it is. */
export function plainNumber(text: string): string {
  const figure = text.length > 30 ? '' : plainDigits(text.normalize('NFKC')).replace(/^[−–]/, '-')
  if (!/^[-+]?\d+(?:[.,]\d{1,2}|\.\d{4,}|[.,]000)?$|^[-+]?\d(?:[.,]\d+)?e[-+]?\d+$/i.test(figure)) return text
  if (/^[-+]?1[.,]000$/.test(figure)) return text.replace('.', ',')
  return (figure.startsWith('+') ? '+' : '') + String(Number(figure.replace(',', '.')))
}

function isScore(text: string): boolean {
  const figure = plainNumber(text)
  return /^[-+]?\d+$/.test(figure) && Math.abs(Number(figure)) <= LIMITS.score
}

const RATING_HEADING = /^(?:weapon )?(?:damage|dmg|stun|wound)\.?(?: ?\d)?$/i

/** Decides what each column holds, from its heading and, if that is unknown, from its cells. */
export function columnsOf(heading: Row, body: Row[], warn: Warn): Map<number, Column> {
  checkCount(heading.cells.length, 'columns')
  const contents = new Map<number, 'scores' | 'text'>()
  for (const { cells } of body) {
    for (const { column, text } of cells) {
      const cell = unguard(text).trim()
      if (contents.get(column) !== 'text' && !isNothing(cell))
        contents.set(column, isScore(cell) ? 'scores' : 'text')
    }
  }

  const nameCell = nameCellOf(heading)
  const weaponCells = heading.cells.filter(({ text }) => meaningOfHeading(text) === SMALL.weapons)
  const holdsAnswers = (column: number): boolean =>
    body.every(({ cells }) =>
      cells.every(
        (cell) => cell.column !== column || isNothing(cell.text) || answerIn(cell.text) !== undefined,
      ),
    )
  const columns = new Map<number, Column>()
  for (const cell of heading.cells) {
    const title = headingText(cell.text)
    const known = meaningOfHeading(cell.text)
    const content = contents.get(cell.column)
    const place = (meaning: Column['meaning'], message?: string): void => {
      columns.set(cell.column, { heading: title, meaning })
      if (message && content) warn(message)
    }
    if (title === '') continue
    const weapon = weaponCells.findLast(({ column }) => column < cell.column) ?? weaponCells[0]
    if (known && (known !== 'name' || cell === nameCell)) place(known)
    else if (weapon && RATING_HEADING.test(title)) {
      columns.set(cell.column, { heading: title, meaning: 'rating', rates: weapon.column })
      if (content)
        warn(
          `The column ${cite(title)} is read as the rating of the weapon under ${cite(headingText(weapon.text))}.`,
        )
    } else if (/^secret\??$/i.test(title) && holdsAnswers(cell.column)) place(HIDDEN)
    else if (content !== 'scores')
      place('note', `The column ${cite(title)} is not all whole numbers, so it is read as a line of notes.`)
    else if (/^(?:#|no\.?|id|index|row|unnamed: \d+)$/i.test(title))
      place('index', `The column ${cite(title)} only numbers the rows, and is left out.`)
    else {
      const resembled = resembledTrait(title)
      const kind = title.endsWith(')') ? 'specialty' : 'skill'
      place(
        'skill',
        `The column ${cite(title)} is read as a ${kind}.${resembled ? ` Is it ${resembled}, misspelt?` : ''}`,
      )
    }
  }
  const meanings = [...columns.values()].map(({ meaning }) => meaning)
  if (
    meanings.includes('skill') &&
    !meanings.some((meaning) => typeof meaning === 'object' && isTraitField(meaning))
  )
    warn('No column is a trait, so every trait is 10.')
  return columns
}
