import './controls.css'
import { createSorter } from '@shared/library/sorting'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { useRecords } from '../state/campaign'
import type { Panel } from '../state/panels'
import { useView } from '../state/view'
import { Drawer } from '../ui/Drawer'
import { Segments, type Options } from '../ui/fields'
import { FighterSecrets } from './FighterSecrets'
import { LivePreview } from './LivePreview'
import { useShowing, type Showing } from './showing'
import { ShowPicker } from './ShowPicker'
import { WindowControls } from './WindowControls'

const DISPLAYS: Options<Showing['type']> = [
  ['fight', 'Fight'],
  ['portrait', 'Portrait'],
  ['handout', 'Handout'],
  ['blank', 'Blank'],
]

function Portraits({ shownId }: { shownId: string | null }): ReactNode {
  const characters = useRecords('character')
  const openId = useView((view) => view.characterId)
  const [sort] = useState(createSorter)
  const sorted = sort(characters, { by: 'name', reversed: false })
  // The open sheet is the likeliest to be shown.
  const records = useMemo(
    () => [...sorted.filter(({ id }) => id === openId), ...sorted.filter(({ id }) => id !== openId)],
    [sorted, openId],
  )
  return (
    <ShowPicker
      label="Find a character"
      advice="Add a character, and you can show them here."
      records={records}
      shownId={shownId}
      textOf={(id) => ({ describedIds: [id] })}
      onPick={(characterId) => useShowing.setState({ characterId })}
    />
  )
}

function Handouts({ shownId }: { shownId: string | null }): ReactNode {
  const notes = useRecords('note')
  const handouts = useMemo(() => notes.filter(({ category }) => category === 'handout'), [notes])
  return (
    <ShowPicker
      label="Find a handout"
      advice="Write a note and make it a handout. No other note can be shown."
      records={handouts}
      shownId={shownId}
      textOf={(id) => ({ notes: handouts.filter((note) => note.id === id) })}
      onPick={(noteId) => useShowing.setState({ noteId })}
    />
  )
}

export default function PlayerControls({ handoutId, onClose }: Panel<'player'>): ReactNode {
  useEffect(
    () => void (handoutId && useShowing.setState({ type: 'handout', noteId: handoutId })),
    [handoutId],
  )
  const { type, encounterId, characterId, noteId } = useShowing()
  return (
    <Drawer title="Player display" onClose={onClose}>
      <div className="stack player-controls">
        <WindowControls />
        <LivePreview />
        <Segments
          label="Show"
          value={type}
          options={DISPLAYS}
          onChange={(chosen) => useShowing.setState({ type: chosen })}
        />
        {/* Also while blank, so that the GM can hide someone before the players see the fight. */}
        {(type === 'fight' || type === 'blank') && <FighterSecrets encounterId={encounterId} />}
        {type === 'portrait' && <Portraits shownId={characterId} />}
        {type === 'handout' && <Handouts shownId={noteId} />}
      </div>
    </Drawer>
  )
}
