import '../../vitals/vitals.css'
import type { Character } from '@shared/campaign/character'
import type { HistoryEntry } from '@shared/campaign/history'
import { settingsOf } from '@shared/campaign/lookups'
import { clockName } from '@shared/party/clock'
import { historyEntry, historyOf } from '@shared/party/history'
import { Droplet, Feather, Flame, Sparkles, Swords, TrendingUp, X, type LucideIcon } from 'lucide-react'
import { memo, useMemo, useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../../state/campaign'
import { commit } from '../../state/commit'
import { newId } from '../../state/random'
import { AddField } from '../../ui/AddField'
import { Button, IconButton } from '../../ui/Button'
import { useFieldsKey } from '../../ui/fields-key'
import { LongList } from '../../ui/LongList'
import { Part } from '../../ui/Part'

const FIRST_SHOWN = 8

const ICONS: Record<HistoryEntry['about'], LucideIcon> = {
  fight: Swords,
  wound: Droplet,
  karma: Sparkles,
  score: TrendingUp,
  energy: Flame,
  other: Feather,
}

function Line({ entry: { id, at, about, text } }: { entry: HistoryEntry }): ReactNode {
  const Icon = ICONS[about]
  return (
    <div role="listitem" className="history-line">
      <Icon aria-hidden />
      <p>
        {text} <span className="history-date">{clockName(at)}</span>
      </p>
      <IconButton
        small
        label={`Delete “${text}”`}
        icon={X}
        onClick={() => commit('delete a line of history', { remove: [id] })}
      />
    </div>
  )
}

const showLine = (entry: HistoryEntry): ReactNode => <Line key={entry.id} entry={entry} />

const History = memo(function History({ characterId }: { characterId: string }): ReactNode {
  const everyone = useRecords('history')
  const entries = useMemo(() => historyOf(everyone, characterId), [everyone, characterId])
  const [all, setAll] = useState(false)
  const add = (text: string): null => {
    const entry = historyEntry(newId(), characterId, settingsOf(campaign).clock, {
      about: 'other',
      text: text.trim(),
    })
    commit('add a line of history', { put: [entry] })
    return null
  }
  return (
    <div className="vitals">
      {entries.length === 0 ? (
        <p className="soft">Fights, wounds, Karma and raised scores will be listed here.</p>
      ) : all ? (
        <LongList label="History" items={entries} show={showLine} />
      ) : (
        <div role="list" aria-label="History">
          {entries.slice(0, FIRST_SHOWN).map(showLine)}
        </div>
      )}
      {!all && entries.length > FIRST_SHOWN && (
        <div>
          <Button look="quiet" onClick={() => setAll(true)}>
            Show all {entries.length}
          </Button>
        </div>
      )}
      <AddField label="A line of history" placeholder="Add a line of your own" onAdd={add} />
    </div>
  )
})

/** Newest first, dated by the campaign's clock. Extras keep none. */
export function CharacterHistory({ character: { id, role } }: { character: Character }): ReactNode {
  const fieldsKey = useFieldsKey()
  if (role === 'extra') return null
  return (
    <Part title="History">
      <History key={fieldsKey} characterId={id} />
    </Part>
  )
}
