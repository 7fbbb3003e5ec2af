import './jot.css'
import type { JournalLine } from '@shared/campaign/night'
import { isMarkdownLine, linesOfNight, nightsOf, runningNight } from '@shared/night/journal'
import { clockName, timeOf } from '@shared/party/clock'
import { displayName } from '@shared/rules/sheet'
import { BookOpen, Eye, EyeOff, MonitorUp, Pencil, X } from 'lucide-react'
import { memo, useMemo, useRef, useState, type ReactNode } from 'react'
import { ReadText } from '../editor/ReadText'
import { LinkedWords } from '../links/LinkedWords'
import { campaign, useCampaign, useRecords } from '../state/campaign'
import { Button, IconButton } from '../ui/Button'
import { Select, type Options } from '../ui/fields'
import { keysName } from '../ui/keys'
import { LongList } from '../ui/LongList'
import { onDemand } from '../ui/on-demand'
import { JotField } from './JotField'
import { deleteLine, showLine, toggleShared } from './night-actions'

const KnowledgeDialog = onDemand(() => import('./KnowledgeDialog'))

const MARKS = /[*_`]|~~|==/

const Line = memo(function Line({ line }: { line: JournalLine }): ReactNode {
  const { id, at, about, text, shared } = line
  const row = useRef<HTMLDivElement>(null)
  const [isEditing, setEditing] = useState(false)
  const stopEditing = (): void => {
    if (row.current?.contains(document.activeElement))
      row.current.querySelector<HTMLElement>('.journal-actions button')?.focus()
    setEditing(false)
  }
  return (
    <div ref={row} role="listitem" className="journal-line" data-about={about}>
      <span className="soft small-print figures" title={clockName(at)}>
        {timeOf(at)}
      </span>
      {isEditing ? (
        <JotField label="The line’s words" autoFocus line={line} onJotted={stopEditing} />
      ) : isMarkdownLine(line) && MARKS.test(text) ? (
        <ReadText text={text} fromId={id} className="grow" />
      ) : (
        <p className="grow">
          <LinkedWords text={text} fromId={id} />
        </p>
      )}
      <span className="journal-actions">
        {about === 'jotting' && (
          <IconButton small icon={Pencil} label="Edit this line" onClick={() => setEditing(true)} />
        )}
        <IconButton small icon={X} label="Delete this line" onClick={() => deleteLine(line)} />
        {shared && (
          <IconButton
            small
            icon={MonitorUp}
            label="Show this line to the players"
            onClick={() => showLine(line)}
          />
        )}
      </span>
      <IconButton
        small
        icon={shared ? Eye : EyeOff}
        label="In the players’ recap"
        aria-pressed={shared}
        onClick={() => toggleShared(line)}
      />
    </div>
  )
})

const show = (line: JournalLine): ReactNode => <Line key={line.id} line={line} />

function Lines({ nightId }: { nightId: string | null }): ReactNode {
  useRecords('journal')
  const lines = linesOfNight(campaign, nightId).reverse()
  if (lines.length > 0)
    return <LongList key={nightId} label="Lines, the latest first" items={lines} show={show} />
  return (
    <p className="soft">
      {nightId === null
        ? 'Once a night has started, its rolls, fights, reveals and awards are written here. What you jot before then goes with it.'
        : 'Rolls, fights, reveals and awards are written here as they happen.'}
    </p>
  )
}

export const Journal = memo(function Journal(): ReactNode {
  const nights = useRecords('night')
  const presentId = useCampaign((reader) => runningNight(reader)?.id ?? null)
  const [pastId, setPastId] = useState<string | null>(null)
  const [isKnowledgeOpen, setKnowledgeOpen] = useState(false)
  const past = useMemo(
    (): Options<string | null> => [
      [null, presentId === null ? 'Between nights' : 'Tonight'],
      ...(nights.length > 0 ? nightsOf(campaign) : [])
        .filter(({ id }) => id !== presentId)
        .reverse()
        .map((night) => [night.id, displayName(night)] as const),
    ],
    [nights, presentId],
  )
  const chosenId = past.some(([id]) => id === pastId) ? pastId : null
  return (
    <section className="card journal" aria-label="Journal">
      <div className="row">
        <h2 className="grow">Journal</h2>
        {past.length > 1 && (
          <Select label="Night" className="bare" value={chosenId} options={past} onChange={setPastId} />
        )}
      </div>
      <div className="row">
        <JotField
          label="Jot a line"
          placeholder={`Jot a line (${keysName('CmdOrCtrl+J')} on any screen)`}
          onJotted={() => setPastId(null)}
        />
      </div>
      <div className="journal-lines">
        <Lines nightId={chosenId ?? presentId} />
      </div>
      <Button small look="quiet" icon={BookOpen} onClick={() => setKnowledgeOpen(true)}>
        What the players know
      </Button>
      {isKnowledgeOpen && <KnowledgeDialog onClose={() => setKnowledgeOpen(false)} />}
    </section>
  )
})
