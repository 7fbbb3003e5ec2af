import './exchange.css'
import { enlistedIn } from '@shared/campaign/lookups'
import { arrivalsOf, recordsFor, type Arrival, type OnDuplicate } from '@shared/exchange/merge'
import { counted, withCommas } from '@shared/numbers'
import { useMemo, useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { commit } from '../state/commit'
import { backUpNow, isCampaignOpen } from '../state/desk'
import { notify } from '../state/notices'
import type { Panel } from '../state/panels'
import { newId } from '../state/random'
import { openCharacter } from '../state/view'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { ArrivalTable } from './ArrivalTable'
import { ImportRemarks } from './ImportRemarks'
import { ImportSource } from './ImportSource'
import { importFiles, useToImport } from './to-import'
import { useChoices } from './use-choices'
import { useReading } from './use-reading'

async function bringIn(chosen: [Arrival, OnDuplicate][]): Promise<void> {
  await backUpNow('import')
  if (!isCampaignOpen()) return
  const missing = enlistedIn(campaign).filter(({ characterId }) => !campaign.find(characterId))
  const put = recordsFor(chosen, campaign.all('character'), newId, missing)
  const what = counted(chosen.length, 'character')
  if (!commit(`import ${what}`, { put })) return
  openCharacter(put[0]?.id ?? null)
  notify(`Imported ${what}. One Undo takes it all back.`)
}

export default function ImportDialog({ onClose }: Panel<'import'>): ReactNode {
  const source = useToImport()
  const [importing, setImporting] = useState(false)
  const library = useRecords('character')

  // Apart, so that typing does not read the files again.
  const ofText = useReading(useMemo(() => (source.text.trim() ? [source.text] : []), [source.text]))
  const ofFiles = useReading(source.files)
  const read = useMemo(() => [...ofFiles.read, ...ofText.read], [ofFiles.read, ofText.read])
  const busy = ofText.busy || ofFiles.busy
  const arrivals = useMemo(
    () =>
      arrivalsOf(
        read.flatMap(({ reading }) => ('value' in reading ? reading.value : [])),
        library,
      ),
    [read, library],
  )
  const { choiceOf, choose, chooseForAll } = useChoices(read)
  const chosen = arrivals.filter((arrival) => choiceOf(arrival) !== 'skip')
  const duplicates = arrivals.filter(({ twin }) => twin)

  const confirm = (): void => {
    setImporting(true)
    void bringIn(chosen.map((arrival) => [arrival, choiceOf(arrival)])).finally(onClose)
  }

  const footer = (
    <>
      <div className="row wrap grow">
        {(arrivals.length > 1 || duplicates.length > 0) && (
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
            <span className="soft">{withCommas(duplicates.length)} already in the library</span>
          </>
        )}
      </div>
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" disabled={busy || importing || chosen.length === 0} onClick={confirm}>
        {chosen.length > 0 ? `Import ${counted(chosen.length, 'character')}` : 'Import'}
      </Button>
    </>
  )
  return (
    <Dialog title="Import characters" size="large" footer={footer} onClose={onClose}>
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
                Stat blocks, CSV, TSV, an Excel workbook, exported JSON or another campaign. You see every
                character here before anything changes.
              </p>
            </div>
          )}
          <ImportRemarks read={read} />
          {arrivals.length > 0 && <ArrivalTable arrivals={arrivals} choiceOf={choiceOf} onChoose={choose} />}
        </section>
      </div>
    </Dialog>
  )
}
