import { armouryOf } from '@shared/campaign/lookups'
import { FORMAT_IDS, FORMATS, type Format } from '@shared/exchange/formats'
import { lossesIn } from '@shared/exchange/losses'
import { writeText } from '@shared/exchange/text/write-text'
import { counted } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { ClipboardCopy } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { afterPaint } from '../state/after-paint'
import { campaign, useRecords } from '../state/campaign'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Check, Segments } from '../ui/fields'
import { copyExport, saveExport } from './export-actions'
import type { Underway } from './ProgressLine'

const PREVIEWED = 3
const PURPOSES: Record<Format, string> = {
  text: 'Plain text that people can read and edit, for a forum, a message or a wiki.',
  csv: 'One character a row, for any spreadsheet.',
  tsv: 'One character a row. Copy it to paste straight into a spreadsheet.',
  xlsx: 'One character a row, for Excel, LibreOffice or Google Sheets.',
  json: 'Whole sheets, with portraits and wounds but no histories, for another GM or a script.',
  campaign: 'A new campaign of these sheets, with your house rules and armory but no histories.',
}
const FORMAT_OPTIONS = FORMAT_IDS.map((id) => [id, FORMATS[id].name] as const)

/** One subject's part of the Export dialog. */
export interface ExportForm {
  body: ReactNode
  /** Buttons besides Cancel and the one that saves. */
  buttons?: ReactNode
  save: { label: string; disabled: boolean; run: () => void }
  underway: Underway | null
}

export function useCharacterExport(characterIds: string[] | undefined, onClose: () => void): ExportForm {
  const library = useRecords('character')
  const openId = useView((view) => (view.screen === 'characters' ? view.characterId : null))
  const [everyone, setEveryone] = useState(!characterIds)
  const [format, setFormat] = useState<Format>('text')
  const [withNotes, setWithNotes] = useState(true)
  const [working, setWorking] = useState(false)
  const [problem, setProblem] = useState<string | null>(null)

  const selected = useMemo(() => {
    const ids = new Set(characterIds ?? [openId])
    return library.filter(({ id }) => ids.has(id))
  }, [library, characterIds, openId])
  const characters = useMemo(() => {
    const chosen = everyone ? library : selected
    return withNotes ? chosen : chosen.map((character) => ({ ...character, notes: '' }))
  }, [everyone, library, selected, withNotes])
  const losses = useMemo(() => lossesIn(format, characters), [format, characters])

  const run = (action: typeof saveExport): void => {
    setWorking(true)
    setProblem(null)
    // The writing holds up the window, which must first have said so.
    new Promise<void>(afterPaint)
      .then(() => action(characters, format))

      .then((done) => done && onClose())
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setWorking(false))
  }
  const [first] = selected
  const scopes = [
    [
      false,
      first && selected.length === 1
        ? displayName(first).replace(/^(.{40}).+/su, '$1…')
        : `The ${selected.length} selected`,
    ],
    [true, `All ${counted(library.length, 'character')}`],
  ] as const
  const idle = working || characters.length === 0
  return {
    underway: working ? { doing: 'Exporting' } : null,
    save: { label: 'Save file…', disabled: idle, run: () => run(saveExport) },
    buttons: (
      <Button icon={ClipboardCopy} disabled={idle || format === 'campaign'} onClick={() => run(copyExport)}>
        Copy
      </Button>
    ),
    body: (
      <>
        <div className="row wrap">
          {first && selected.length < library.length ? (
            <Segments label="Characters" value={everyone} options={scopes} onChange={setEveryone} />
          ) : (
            <strong>{counted(characters.length, 'character')}</strong>
          )}
          <span className="grow" />
          <Check label="Include GM notes" value={withNotes} onChange={setWithNotes} />
        </div>
        <Segments label="Format" value={format} options={FORMAT_OPTIONS} onChange={setFormat} />
        <p className="soft">
          {library.length > 0
            ? PURPOSES[format]
            : 'There is nothing to export yet. Make or import a character first.'}
        </p>
        {losses.length > 0 && (
          <div className="callout warn-tone" role="status">
            {losses.map((loss) => (
              <p key={loss}>{loss}</p>
            ))}
            <p>JSON and campaigns carry the whole sheet.</p>
          </div>
        )}
        {problem && (
          <p className="callout danger-tone" role="alert">
            {problem}
          </p>
        )}
        {format === 'text' && characters.length > 0 && (
          <pre className="exchange-text" role="region" aria-label="Preview" tabIndex={0}>
            {writeText(characters.slice(0, PREVIEWED), armouryOf(campaign))}
            {characters.length > PREVIEWED && `\nAnd ${counted(characters.length - PREVIEWED, 'other')}.`}
          </pre>
        )}
      </>
    ),
  }
}
