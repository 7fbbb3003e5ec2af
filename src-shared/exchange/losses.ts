import { portraitIdsOf, type Character } from '../campaign/character'
import { cite } from '../notation/misread'
import { firstFew, withCommas } from '../numbers'
import { displayName } from '../rules/sheet'
import { carriesEverything, type Format } from './formats'
import { fitForCell, nameForCell, rowsOf } from './table/write-table'
import { LONGEST_CELL } from './table/grid'

type Loss = [what: string, suffers: (character: Character) => boolean]

const OF_PLAY: Loss[] = [
  ['Portraits are left out', (character) => portraitIdsOf(character).length > 0],
  [
    'Wounds and conditions are left out',
    ({ vitals }) => vitals.wounds.length + vitals.conditions.length > 0 || vitals.down !== null,
  ],

  ['An eruption under way is left out', ({ vitals }) => vitals.eruption !== null],
]
const OF_CELLS: Loss[] = [
  ['A name is tidied, or filled in', (character) => nameForCell(character) !== character.name],
  [
    'Control characters are left out of the text',
    ({ notes, description }) => [notes, description].some((text) => fitForCell(text) !== text),
  ],
]
const OF_WORKBOOKS: Loss[] = [
  [
    `A cell is cut at ${withCommas(LONGEST_CELL)} characters`,
    (character) =>
      rowsOf([character])
        .flat()
        .some((cell) => String(cell).length > LONGEST_CELL),
  ],
]

const MOST_NAMED = 3

/** What a format cannot carry of these characters, each as a sentence that says whose it is. */
export function lossesIn(format: Format, characters: readonly Character[]): string[] {
  if (carriesEverything(format)) return []
  const losses = [
    ...OF_PLAY,
    ...(format === 'text' ? [] : OF_CELLS),
    ...(format === 'xlsx' ? OF_WORKBOOKS : []),
  ]
  return losses.flatMap(([what, suffers]) => {
    const names = characters.filter(suffers).map((character) => cite(displayName(character)))
    return names.length > 0 ? `${what}: ${firstFew(names, MOST_NAMED)}.` : []
  })
}
