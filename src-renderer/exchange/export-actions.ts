import { portraitIdsOf, type Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import type { Portrait } from '@shared/campaign/records'
import { carriesEverything, FORMATS, type Format } from '@shared/exchange/formats'
import { writeExportFile } from '@shared/exchange/write-export'
import { withEditableTexts } from '@shared/notes/binding'
import { counted } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { strFromU8 } from 'fflate'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { notify } from '../state/notices'

/** Without it, Excel takes a UTF-8 table for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff'

async function portraitsOf(characters: readonly Character[]): Promise<Portrait[]> {
  const ids = new Set(characters.flatMap(portraitIdsOf))
  const portraits = await Promise.all(
    [...ids].map(async (id): Promise<Portrait[]> => {
      const result = await bridge.call('portrait:get', id)
      if (!result.ok) throw new Error(result.message)
      return result.value ? [{ kind: 'portrait', id, dataUrl: result.value }] : []
    }),
  )
  return portraits.flat()
}

async function contentOf(characters: readonly Character[], format: Format): Promise<string | Uint8Array> {
  const portraits = carriesEverything(format) ? await portraitsOf(characters) : []
  const others = [{ ...settingsOf(campaign), party: null }, ...campaign.all('armoury')]
  // What their links lead to may stay behind.
  const plain = characters.map((character) => withEditableTexts(character, campaign))
  return writeExportFile({ characters: plain, portraits, others }, format)
}

/** Answers whether the file was written. */
export async function saveExport(characters: readonly Character[], format: Format): Promise<boolean> {
  const [only, second] = characters
  const name = only && !second ? displayName(only) : `${settingsOf(campaign).name.slice(0, 150)} characters`
  const content = await contentOf(characters, format)
  const mark = format === 'csv' || format === 'tsv' ? BYTE_ORDER_MARK : ''
  const payload =
    typeof content === 'string'
      ? ({ content: mark + content, encoding: 'utf8' } as const)
      : ({ content: btoa(strFromU8(content, true)), encoding: 'base64' } as const)
  const result = await bridge.call('file:export', { name, extension: FORMATS[format].extension, ...payload })
  if (!result.ok) throw new Error(result.message)
  if (result.value) notify(`Exported ${counted(characters.length, 'character')} to ${result.value.fileName}.`)
  return result.value !== null
}

/** Unlike `navigator.clipboard`, this says at once whether it worked. */
function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', fill)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', fill)
  return copied
}

/** A workbook is copied as cells, for pasting into a spreadsheet. */
export async function copyExport(characters: readonly Character[], format: Format): Promise<boolean> {
  const content = await contentOf(characters, format === 'xlsx' ? 'tsv' : format)
  if (typeof content !== 'string' || !copyText(content))
    throw new Error('The clipboard could not be written.')
  notify(`Copied ${counted(characters.length, 'character')}.`)
  return true
}
