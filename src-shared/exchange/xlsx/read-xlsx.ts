import { checkCount } from '../../notation/import-limits'
import { Misread } from '../../notation/misread'
import type { Row } from '../table/grid'
import { readCellFormats, showNumber } from './cell-formats'
import { checkUnpacked, unpack } from './unpack'
import { unescapeCell, visitXml, type Attributes } from './xml'

export interface Worksheet {
  name: string
  hidden: boolean
  rows: Row[]
}

const OTHER_ARCHIVES = [
  ['word/document.xml', 'This is a Word document. Copy its text and paste it, or save it as plain text.'],
  [
    'mimetype',
    'This is an OpenDocument file. Copy from it and paste, or save it as .xlsx, CSV or plain text.',
  ],
] as const

const isWanted = (name: string): boolean =>
  /^xl\/(?:(?:worksheets\/)?[^/]+\.xml|_rels\/workbook\.xml\.rels)$/.test(name) ||
  OTHER_ARCHIVES.some(([marker]) => marker === name)

function columnOf(address: string): number {
  const letters = /^[A-Z]{0,3}/.exec(address)?.[0] ?? ''
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

/** Calls `done` at the end of each `tag`, with its runs of text joined and its stored value. */
function visitValues(
  xml: Uint8Array | undefined,
  tag: 'si' | 'c',
  done: (text: string, attributes: Attributes, uncalculated: boolean) => void,
  onRow?: (attributes: Attributes) => void,
): void {
  let [text, phonetic, formula] = ['', false, false]
  let opened: Attributes = {}
  visitXml(xml, {
    open(name, attributes) {
      if (name === tag) [text, formula, opened] = ['', false, attributes]
      else if (name === 'row') onRow?.(attributes)
      else if (name === 'rPh') phonetic = true
    },
    close(name, inside) {
      if (name === tag) done(unescapeCell(text), opened, formula && text === '' && opened.t !== 'str')
      else if (name === 'rPh') phonetic = false
      else if (name === 'f') formula = true
      else if (name === 'v' || (name === 't' && !phonetic)) text += inside
    },
  })
}

/** Every worksheet's filled cells, as text. */
export function readWorkbook(bytes: Uint8Array): Worksheet[] {
  const files = unpack(bytes, isWanted)
  if (!files.has('xl/workbook.xml')) {
    const other = OTHER_ARCHIVES.find(([marker]) => files.has(marker))
    throw new Misread(
      other?.[1] ?? 'This is a zip archive, not a workbook. Unpack it, and import what is inside.',
    )
  }

  const targets = new Map<string | undefined, string>()
  visitXml(files.get('xl/_rels/workbook.xml.rels'), {
    open: (_, { Id, Target = '' }) =>
      void targets.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  })
  const listed: Attributes[] = []
  let from1904 = false
  visitXml(files.get('xl/workbook.xml'), {
    open(tag, attributes) {
      if (tag === 'sheet') checkCount(listed.push(attributes), 'packed files')
      if (tag === 'workbookPr') from1904 = ['1', 'true'].includes(attributes.date1904 ?? '')
    },
  })
  const strings: string[] = []
  visitValues(files.get('xl/sharedStrings.xml'), 'si', (text) => checkCount(strings.push(text), 'cells'))
  const formats = readCellFormats(files.get('xl/styles.xml'))

  const show = (stored: string, { t: type = 'n', s: style = '0' }: Attributes): string => {
    if (type === 's') return stored === '' ? '' : (strings[Number(stored)] ?? '#REF!')
    if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE'
    return type === 'n' ? showNumber(stored, formats[Number(style)], from1904) : stored
  }

  let [filled, length] = [0, 0]
  return listed.map((attributes) => {
    const path = targets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]) ?? ''
    const rows: Row[] = []
    let row: Row = { number: 0, cells: [] }
    let column = -1
    const addCell = (stored: string, cell: Attributes, uncalculated: boolean): void => {
      column = cell.r ? Math.max(0, columnOf(cell.r)) : column + 1
      const text = show(stored, cell)
      if (uncalculated)
        row.fault ??= `The formula in ${cell.r?.slice(0, 12) ?? 'a cell'} has no saved result. Open the workbook and save it again.`
      if (text === '') return
      checkCount(++filled, 'cells')
      // One long shared string in many cells is as much work as many long strings.
      checkUnpacked((length += text.length))
      if (row.cells.push({ column, text }) === 1) checkCount(rows.push(row), 'rows')
    }
    visitValues(files.get(path), 'c', addCell, ({ r }) => {
      row = { number: Number(r) || row.number + 1, cells: [] }
      column = -1
    })
    // Sheets that all name one part must not each pay for reading it.
    files.delete(path)
    const hidden = (attributes.state ?? 'visible') !== 'visible'
    return {
      name: attributes.name ?? '',
      hidden,
      rows: rows.filter(({ cells }) => cells.some(({ text }) => text.trim())),
    }
  })
}
