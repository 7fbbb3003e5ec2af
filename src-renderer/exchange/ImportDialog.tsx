import './exchange.css'
import type { Choice } from '@shared/exchange/adopt/import-records'
import { pageArrivalsOf } from '@shared/exchange/adopt/pages'
import { isSettled } from '@shared/exchange/adopt/usual-choice'
import { arrivalsOf } from '@shared/exchange/merge'
import type { Imported } from '@shared/exchange/read-import'
import { withCommas } from '@shared/numbers'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import type { Panel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { ArrivalTable } from './ArrivalTable'
import { bringIn, countedKinds } from './bring-in'
import type { Progress } from './import-worker'
import { ImportRemarks } from './ImportRemarks'
import { ImportSource } from './ImportSource'
import { PageTable } from './PageTable'
import { ProgressLine } from './ProgressLine'
import { importFiles, useToImport } from './to-import'
import { useChoices } from './use-choices'
import { useReading } from './use-reading'

/** A folder may have changed in nothing but a picture. */
function newPicturesIn(imports: Imported[]): { kind: 'picture' }[] {
  const files = new Set(campaign.all('picture').map(({ file }) => file))
  return imports
    .flatMap(({ format, campaign: records }) => (format === 'markdown' && records) || [])
    .filter((record) => record.kind === 'picture')
    .filter(({ file }) => !files.has(file))
}

export default function ImportDialog({ onClose }: Panel<'import'>): ReactNode {
  const source = useToImport()
  const [importing, setImporting] = useState(false)
  const [copied, setCopied] = useState<Progress | null>(null)
  const [problem, setProblem] = useState<string | null>(null)
  const library = useRecords('character')
  const work = useRef<AbortController>(null)
  useEffect(() => () => work.current?.abort(), [])

  // Apart, so that typing does not read the files again.
  const ofText = useReading(source.text.trim() && source.text)
  const ofFiles = useReading(source.files)
  const read = useMemo(() => [...ofFiles.read, ...ofText.read], [ofFiles.read, ofText.read])
  const busy = ofText.busy || ofFiles.busy
  const imports = useMemo(
    () => read.flatMap(({ reading }) => ('value' in reading ? reading.value : [])),
    [read],
  )
  const characters = useMemo(() => arrivalsOf(imports, library), [imports, library])
  const pages = useMemo(() => pageArrivalsOf(imports, campaign), [imports])

  const { choiceOf, choose, chooseForAll } = useChoices(read)
  const choices = [...characters, ...pages].map((arrival): Choice => [arrival, choiceOf(arrival)])
  const chosen = choices.flatMap(([arrival, choice]) =>
    choice === 'skip' ? [] : 'page' in arrival ? arrival.page : arrival.character,
  )
  const isUpToDate = [...characters, ...pages].every(isSettled)
  const what = countedKinds(chosen.length === 0 && isUpToDate ? newPicturesIn(imports) : chosen)
  const duplicates = choices.filter(([{ twin }]) => twin)

  const confirm = (): void => {
    work.current = new AbortController()
    setImporting(true)
    setProblem(null)
    const { signal } = work.current
    bringIn(choices, read, { signal, progress: setCopied })
      .then(() => signal.aborted || onClose())
      .catch((error: Error) => {
        setProblem(`Nothing was imported. ${error.message}`)
        setImporting(false)
        setCopied(null)
      })
  }

  const doing = importing ? (copied ? 'Copying pictures' : 'Importing') : ofFiles.busy && 'Reading files'

  const footer = (
    <>
      {doing ? (
        <ProgressLine doing={doing} progress={ofFiles.progress ?? copied} />
      ) : (
        <div className="row wrap grow">
          {(choices.length > 1 || duplicates.length > 0) && (
            <>
              <Button small onClick={() => chooseForAll('keep-both')}>
                Add all
              </Button>
              <Button small onClick={() => chooseForAll('skip')}>
                Skip all
              </Button>
            </>
          )}
          {duplicates.length > 0 && (
            <>
              <Button small onClick={() => chooseForAll('replace')}>
                Replace all
              </Button>
              <span className="soft">
                {withCommas(duplicates.length)} already in the {pages.length > 0 ? 'campaign' : 'library'}
              </span>
            </>
          )}
        </div>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" disabled={busy || importing || !what} onClick={confirm}>
        {`Import ${what}`.trim()}
      </Button>
    </>
  )
  return (
    <Dialog title="Import" size="large" footer={footer} onClose={onClose}>
      <div className="import">
        <ImportSource
          text={source.text}
          read={read}
          onText={(text) => useToImport.setState({ text })}
          onFiles={importFiles}
        />
        <section className="import-preview stack" aria-label="Preview" aria-busy={busy} tabIndex={0}>
          {read.length === 0 && (
            <div className="empty">
              <h3>{busy ? 'Reading…' : 'Choose, drop or paste'}</h3>
              <p>
                An Obsidian vault or any folder of Markdown, a zip of one, stat blocks, a spreadsheet,
                exported JSON or another campaign. You see it all here before anything changes.
              </p>
            </div>
          )}
          {problem && (
            <p className="callout danger-tone" role="alert">
              {problem}
            </p>
          )}
          <ImportRemarks read={read} />
          {characters.length > 0 && (
            <ArrivalTable arrivals={characters} choiceOf={choiceOf} onChoose={choose} />
          )}
          {pages.length > 0 && <PageTable arrivals={pages} choiceOf={choiceOf} onChoose={choose} />}
        </section>
      </div>
    </Dialog>
  )
}
