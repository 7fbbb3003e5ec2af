import './controls.css'
import type { Character } from '@shared/campaign/character'
import { mayBeShown } from '@shared/campaign/note'
import { presentFormOf } from '@shared/campaign/present-form'
import { createSorter } from '@shared/library/sorting'
import { thumbnailIdOf } from '@shared/pictures/note-picture'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { campaign, useRecord, useRecords } from '../state/campaign'
import type { Panel } from '../state/panels'
import { useView } from '../state/view'
import { Drawer } from '../ui/Drawer'
import { Segments, type Options } from '../ui/fields'
import { FighterSecrets } from './FighterSecrets'
import { LivePreview } from './LivePreview'
import { useShowing, type Showing } from './showing'
import { ShowPicker } from './ShowPicker'
import { useChoosing, type Choosing } from './use-choosing'
import { WindowControls } from './WindowControls'

export { displayTakenOver } from './showing'

const DISPLAYS: Options<Showing['type']> = [
  ['fight', 'Fight'],
  ['contest', 'Contest'],
  ['portrait', 'Portrait'],
  ['handout', 'Handout'],
  ['blank', 'Blank'],
]

type PickingProps = Choosing & { shownId: string | null }

/** The display shows the form that they are in, so the list says which that is. */
function asShown(character: Character): Pick<Character, 'id' | 'name' | 'portraitId'> {
  if (!character.vitals.eruption) return character
  const { name, portraitId } = presentFormOf(character)
  return {
    id: character.id,
    name: name === character.name ? name : `${name} (${character.name})`,
    portraitId,
  }
}

function Portraits({ shownId, choose, ...asking }: PickingProps): ReactNode {
  const characters = useRecords('character')
  const openId = useView((view) => view.characterId)
  const [sort] = useState(createSorter)
  const sorted = sort(characters, { by: 'name', reversed: false })
  // The open sheet is the likeliest to be shown.
  const records = useMemo(
    () =>
      [...sorted.filter(({ id }) => id === openId), ...sorted.filter(({ id }) => id !== openId)].map(asShown),
    [sorted, openId],
  )
  return (
    <ShowPicker
      label="Find a character"
      advice="Add a character, and you can show them here."
      records={records}
      shownId={shownId}
      {...asking}
      onPick={(characterId) => choose({ characterId })}
    />
  )
}

function Handouts({ shownId, choose, ...asking }: PickingProps): ReactNode {
  const notes = useRecords('note')
  const handouts = useMemo(
    () => notes.filter(mayBeShown).map((note) => ({ ...note, portraitId: thumbnailIdOf(note, campaign) })),
    [notes],
  )
  return (
    <ShowPicker
      label="Find a handout"
      advice="Make a note a handout, or choose “Show to the players” on its page."
      records={handouts}
      shownId={shownId}
      {...asking}
      onPick={(noteId) => choose({ noteId })}
    />
  )
}

export default function PlayerControls({ handoutId, contestId, onClose }: Panel<'player'>): ReactNode {
  const choosing = useChoosing()
  const { choose } = choosing
  useEffect(() => void (handoutId && choose({ type: 'handout', noteId: handoutId })), [handoutId, choose])
  useEffect(() => void (contestId && choose({ type: 'contest', contestId })), [contestId, choose])
  const { type, encounterId, characterId, noteId, contestId: shownContestId } = useShowing()
  // A contest is chosen on its own card, and can then be come back to.
  const displays = useRecord('contest', shownContestId)
    ? DISPLAYS
    : DISPLAYS.filter(([each]) => each !== 'contest')
  return (
    <Drawer title="Player display" onClose={onClose}>
      <div className="stack player-controls">
        {/* The text may have changed since it was chosen. */}
        <WindowControls beforeOpening={() => choose({})} />
        <LivePreview />
        <Segments
          label="Show"
          value={type}
          options={displays}
          onChange={(chosen) => choose({ type: chosen })}
        />
        {/* Also while blank, so that the GM can hide someone before the players see the fight. */}
        {(type === 'fight' || type === 'blank') && <FighterSecrets encounterId={encounterId} />}
        {type === 'portrait' && <Portraits shownId={characterId} {...choosing} />}
        {type === 'handout' && <Handouts shownId={noteId} {...choosing} />}
      </div>
    </Drawer>
  )
}
