import { strToU8, zipSync } from 'fflate'
import { columnLetters, type WrittenRow } from '../table/grid'
import { escapeCell } from './xml'

/** Excel calls a workbook damaged if a cell is longer. */
export const LONGEST_CELL = 32_767

const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

function relationships(...links: [type: string, target: string][]): string {
  const entries = links.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`
}

/** Style 1 is a heading. Style 2 is text, so that `14/15` typed into such a cell does not become a date. */
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs>
</styleSheet>`

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
</Types>`,
  '_rels/.rels': relationships(['officeDocument', 'xl/workbook.xml']),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="Characters" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relationships(
    ['worksheet', 'worksheets/sheet1.xml'],
    ['styles', 'styles.xml'],
  ),
  'xl/styles.xml': STYLES,
}

function rowXml(cells: WrittenRow, index: number): string {
  const written = cells.map((cell, column) => {
    const address = `${columnLetters(column)}${index + 1}`
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`
    const text = `<is><t xml:space="preserve">${escapeCell(cell.slice(0, LONGEST_CELL))}</t></is>`
    return cell === '' ? '' : `<c r="${address}" s="${index === 0 ? 1 : 2}" t="inlineStr">${text}</c>`
  })
  return `<row r="${index + 1}">${written.join('')}</row>`
}

function sheetXml(rows: WrittenRow[]): string {
  const widths = (rows[0] ?? []).map((_, column) => {
    const longest = Math.max(...rows.slice(0, 200).map((row) => String(row[column]).length))
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(longest, 45) + 2}" customWidth="1"/>`
  })
  const frozen = '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>
<cols>${widths.join('')}</cols><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`
}

/** One worksheet, with its headings and its names held in view. */
export function writeWorkbook(rows: WrittenRow[]): Uint8Array {
  const parts = Object.entries({ ...FIXED_PARTS, 'xl/worksheets/sheet1.xml': sheetXml(rows) })
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
  const files = Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(declaration + xml)]))
  // A fixed date, so that the same characters give the same bytes.
  return zipSync(files, { mtime: '2000-01-01T12:00:00' })
}
