// What read-excel-file passes over in silence: it reads an error or a formula with no result as an empty cell,
// 100% as 1 and a hidden sheet as any other, and it fills in every empty cell up to the last.
import { Parser } from 'htmlparser2'
import { checkCount, IMPORT_LIMITS } from '../../notation/import-limits'
import { cite, Misread } from '../../notation/misread'
import { decode } from '../decode'
import { columnNumber } from '../table/grid'

type Attributes = Partial<Record<string, string>>

export type Oddity = { row: number; column: number } & (
  { kind: 'percent' | 'uncalculated' } | { kind: 'error'; text: string }
)

export interface SheetSurvey {
  hidden: boolean
  oddities: Oddity[]
}

export const UNKNOWN_FORM =
  'The workbook is damaged, or in an unusual form. Open it in a spreadsheet and save it again.'

const DEEPEST = 64

/** Calls `visit` at the end of each element, with the text since the last tag. */
function visitXml(
  xml: Uint8Array | undefined,
  visit: (tag: string, attributes: Attributes, text: string, parent?: string) => void,
): void {
  if (!xml) return
  const open: { tag: string; attributes: Attributes }[] = []
  let [tags, text] = [0, '']
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkCount(++tags, 'XML elements')
        if (open.push({ tag: name.slice(name.indexOf(':') + 1), attributes }) > DEEPEST)
          throw new Misread(`The workbook is nested deeper than the limit of ${DEEPEST} levels.`)
        text = ''
      },
      ontext: (piece) => void (text += piece),
      oncdatastart() {
        // The library would read such text as an empty cell. No spreadsheet writes it, but a script may.
        throw new Misread(UNKNOWN_FORM)
      },
      onclosetag() {
        const closed = open.pop()
        if (closed) visit(closed.tag, closed.attributes, text, open.at(-1)?.tag)
      },
    },
    { xmlMode: true },
  )
  parser.end(decode(xml).text)
}

/** For each style, whether it shows a number as a percentage. */
function percentStyles(styles: Uint8Array | undefined): boolean[] {
  const formats = new Set<string | undefined>(['9', '10'])
  const percent: boolean[] = []
  visitXml(styles, (tag, { numFmtId, formatCode = '' }, _, parent) => {
    if (parent === 'numFmts' && formatCode.replace(/"[^"]*"|\\./g, '').includes('%')) formats.add(numFmtId)
    if (parent === 'cellXfs' && tag === 'xf') percent.push(formats.has(numFmtId))
  })
  return percent
}

/** `area` counts the empty cells among the filled ones too. */
function surveySheet(xml: Uint8Array | undefined, percent: boolean[]): { oddities: Oddity[]; area: number } {
  const oddities: Oddity[] = []
  let [rows, filledRows, filledColumns] = [0, 0, 0]
  let [value, formula] = ['', false]
  visitXml(xml, (tag, { r: address = '', t: type, s: style }, text) => {
    if (tag === 'row') rows = Math.max(rows, Number(address) || 0)
    else if (tag === 'f') formula = true
    else if (tag === 'v' || tag === 't') value += text
    if (tag !== 'c' || (value === '' && !formula)) return
    const [row, column] = [Number(/\d+/.exec(address)?.[0] ?? 0), columnNumber(address)]
    filledRows = Math.max(filledRows, row)
    filledColumns = Math.max(filledColumns, column + 1)
    if (filledRows * filledColumns > IMPORT_LIMITS['cells, filled or not'])
      throw new Misread(
        `The cell ${cite(address)} is past the limit of a sheet’s size. Delete it, or move it.`,
      )
    if (type === 'e') oddities.push({ row, column, kind: 'error', text: value || '#ERROR!' })
    else if (value === '' && type !== 'str') oddities.push({ row, column, kind: 'uncalculated' })
    else if (percent[Number(style)]) oddities.push({ row, column, kind: 'percent' })
    ;[value, formula] = ['', false]
  })
  return { oddities, area: Math.max(rows, filledRows * filledColumns) }
}

/** One for each sheet, in the workbook's order. */
export function surveyWorkbook(parts: Map<string, Uint8Array>): SheetSurvey[] {
  const paths = new Map<string | undefined, string>()
  visitXml(parts.get('xl/_rels/workbook.xml.rels'), (_, { Id, Target = '' }) => {
    paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`)
  })
  const percent = percentStyles(parts.get('xl/styles.xml'))
  // Sheets that all name one part must not each pay for reading it.
  const unread = new Map(parts)
  const surveys: SheetSurvey[] = []
  let cells = 0
  visitXml(parts.get('xl/workbook.xml'), (tag, attributes) => {
    if (tag !== 'sheet' || !attributes.name) return
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]) ?? ''
    const { oddities, area } = surveySheet(unread.get(path), percent)
    unread.delete(path)
    checkCount((cells += area), 'cells, filled or not')
    checkCount(
      surveys.push({ hidden: (attributes.state ?? 'visible') !== 'visible', oddities }),
      'packed files',
    )
  })
  return surveys
}
