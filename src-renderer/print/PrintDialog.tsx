import './print.css'
import type { PrintJob } from '@shared/print/job'
import { FileDown } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import type { Panel } from '../state/panels'
import { prefer, usePreferences } from '../state/preferences'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Segments, type Options } from '../ui/fields'
import { firstChoice, subjectOf, type Choice } from './choice'
import { PrintPreview } from './PrintPreview'
import { SecretNotices } from './SecretNotices'
import { SubjectPicker } from './SubjectPicker'
import { usePdfSaving } from './use-pdf-saving'
import { useScaling } from './use-scaling'
import { playersPackOf } from '@shared/print/pack'

const DOCUMENTS: Options<Choice['type']> = [
  ['sheets', 'Character sheets'],
  ['cards', 'Cards'],
  ['encounter', 'Encounter sheet'],
  ['pack', 'Game-night pack'],
  ['blank', 'Blank sheet'],
  ['reference', 'Rules reference'],
]
const EDITIONS: Options<PrintJob['edition']> = [
  ['gm', 'GM'],
  ['player', 'Player'],
]
const PAPERS: Options<PrintJob['paper']> = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
]
const EDITION_HINTS = {
  gm: 'Everything, with your notes and secrets.',
  player: 'No GM notes, NPC scores or hidden fighters. Aliases stand in for names.',
}

export default function PrintDialog({ subject: given, onClose }: Panel<'print'>): ReactNode {
  const [picked, setPicked] = useState(() => firstChoice(campaign, useView.getState(), given))
  const [edition, setEdition] = useState<PrintJob['edition']>(picked.withoutCast ? 'player' : 'gm')
  // The players' pack has ticks of its own, which follow the GM's until they are changed.
  const [playersPack, setPlayersPack] = useState<Partial<Choice>>({})
  const isPlayersPack = picked.type === 'pack' && edition === 'player'
  const choice = useMemo(
    () => (isPlayersPack ? { ...picked, ...playersPackOf(picked, campaign), ...playersPack } : picked),
    [picked, isPlayersPack, playersPack],
  )
  const [allowed, setAllowed] = useState<string[]>([])
  const { paper } = usePreferences()
  const { progress, problem, save, cancel } = usePdfSaving(onClose)
  useScaling()
  const job = useMemo(() => {
    const subject = subjectOf(choice)
    return subject && { subject, paper, edition, allowed }
  }, [choice, paper, edition, allowed])
  const change = (changed: Partial<Choice>): void =>
    isPlayersPack && !changed.type
      ? setPlayersPack({ ...playersPack, ...changed })
      : setPicked({ ...picked, ...changed })

  const footer = (
    <>
      {job && <SecretNotices job={job} onAllow={setAllowed} />}
      {problem && (
        <p className="problem grow" role="alert">
          The PDF was not saved. {problem}
        </p>
      )}
      {progress && (
        <label className="row grow">
          <progress value={progress.done} max={progress.of} />
          {progress.doing}…
        </label>
      )}
      <Button onClick={progress ? cancel : onClose}>Cancel</Button>
      <Button
        look="primary"
        icon={FileDown}
        autoFocus
        disabled={!job}
        aria-disabled={progress !== null}
        onClick={() => job && !progress && void save(job)}
      >
        Save PDF
      </Button>
    </>
  )

  return (
    <Dialog title="Print" size="large" footer={footer} onClose={onClose}>
      <div className="print-dialog">
        <fieldset className="print-options" disabled={progress !== null}>
          <div className="print-documents">
            <Segments
              label="Document"
              value={choice.type}
              options={DOCUMENTS}
              onChange={(type) => change({ type })}
            />
          </div>
          <div className="row wrap">
            <span className="soft">Edition</span>
            <Segments label="Edition" value={edition} options={EDITIONS} onChange={setEdition} />
            <span className="grow" />
            <Segments
              label="Paper"
              value={paper}
              options={PAPERS}
              onChange={(chosen) => prefer({ paper: chosen })}
            />
          </div>
          <p className="soft small-print">{EDITION_HINTS[edition]}</p>
          <SubjectPicker
            key={`${choice.type} ${isPlayersPack}`}
            choice={choice}
            edition={edition}
            onChange={change}
          />
        </fieldset>
        <div className="print-preview">
          {job ? (
            <PrintPreview job={job} />
          ) : (
            <p className="print-caption soft">Choose what to print, and its pages appear here.</p>
          )}
        </div>
      </div>
    </Dialog>
  )
}
