import { presentFormOf } from '@shared/campaign/present-form'
import { findZone } from '@shared/encounter/map/state'
import { sideZoneOf } from '../map/side-zone'
import { ZoneSelect } from '../map/ZoneSelect'
import type { Encounter, RosterEntry } from '@shared/campaign/encounter'
import { recruitOf } from '@shared/fights/start-fight'
import { withDisguise, type Disguising } from '@shared/library/roster-entry'
import { LIMITS } from '@shared/limits'
import { displayName } from '@shared/rules/sheet'
import { SlidersHorizontal, X } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { editorOf } from '../../fights/edit-encounter'
import { useRecord } from '../../state/campaign'
import { commit } from '../../state/commit'
import { takeBackTyping } from '../../state/undo'
import { openCharacter } from '../../state/view'
import { Avatar } from '../../ui/Avatar'
import { IconButton } from '../../ui/Button'
import { Check, Field, NumberInput, Select, type Options } from '../../ui/fields'
import { Disguise } from '../Disguise'

const ARRIVALS: Options<RosterEntry['arrives']> = [
  ['start', 'At the start'],
  ['called', 'When called'],
  ...Array.from({ length: 19 }, (_, index) => [index + 2, `In round ${index + 2}`] as const),
]

/** A line is built anew on its new side, and takes the focus there. */
let changingSides: number | null = null

function noteMove(place: number | null): void {
  changingSides = place
}

export function RosterLine({
  encounter,
  entry,
  place,
}: {
  encounter: Encounter
  entry: RosterEntry
  place: number
}): ReactNode {
  const [moved, setMoved] = useState(() => changingSides === place)
  const [open, setOpen] = useState(moved)
  // A line is known only by its place, which another fighter may have once the roster has grown or shrunk.
  const [lines, setLines] = useState(encounter.roster.length)
  if (lines !== encounter.roster.length) {
    setLines(encounter.roster.length)
    setOpen(false)
  }
  // A named NPC's count shows only above 1, which is also how 12 begins.
  const [counting, setCounting] = useState(false)
  useEffect(() => noteMove(null), [])
  const character = useRecord('character', entry.characterId)
  const vitals = character?.vitals
  const name = displayName(character ?? entry)
  const form = character && presentFormOf(character)
  const edit = editorOf(encounter)
  const set = (changes: Partial<RosterEntry>): boolean =>
    edit(
      `change ${name} in the encounter`,
      (draft) => (draft.roster[place] = { ...entry, ...changes }),
      `${place}/${Object.keys(changes).join()}`,
    )
  const { hidden = false, alias = '' } = character ? recruitOf(character, entry.sideId, entry) : entry
  const isNamedNpc = character?.role === 'named'
  const disguise = (changes: Disguising): void =>
    void commit(`change how the players see ${name}`, {
      put: withDisguise(encounter, place, character, changes),
    })
  // The digits on the way to a count that is refused have been saved.
  const setCount = (count: number): void => void (set({ count }) || takeBackTyping())

  const zone = findZone(encounter.map, entry.zoneId)
  const setZone = (zoneId: string | null): boolean =>
    edit(`change where ${name} starts`, (draft) => {
      // A side with no zone of its own would follow them there.
      draft.sides = encounter.sides.map((side) =>
        side.id === entry.sideId ? { ...side, zoneId: sideZoneOf(encounter, side.id) } : side,
      )
      draft.roster[place] = { ...entry, zoneId }
    })

  const marks = [
    zone && `In ${displayName(zone)}`,
    entry.arrives !== 'start' && ARRIVALS.find(([arrives]) => arrives === entry.arrives)?.[1],
    entry.sheathed && 'Sheathed',
    hidden && 'Hidden',
    alias && `“${alias}”`,
  ].filter(Boolean)
  const trouble = vitals ? (vitals.down ?? (vitals.wounds.length > 0 && 'wounded')) : 'deleted: left out'

  return (
    <div className="prepare-line">
      <div className="row">
        <Avatar name={form?.name ?? name} portraitId={form?.portraitId ?? null} />
        <div className="row wrap grow">
          <button
            className="link clip"
            disabled={!character}
            onClick={() => openCharacter(entry.characterId)}
          >
            {name}
          </button>
          {trouble && <span className="chip danger-tone">{trouble.replace('-', ' ')}</span>}
          {vitals?.eruption && vitals.down !== 'dead' && (
            <span className="chip mystic-tone">
              {form?.name === name ? 'erupted' : `erupted as ${form?.name}`}
            </span>
          )}
          {marks.length > 0 && <span className="soft small-print clip">{marks.join(' · ')}</span>}
        </div>
        {(character?.role === 'extra' || entry.count > 1 || counting) && (
          <div onFocus={() => setCounting(true)} onBlur={() => setCounting(false)}>
            <NumberInput
              label={`How many of ${name}`}
              min={1}
              max={LIMITS.fighters}
              value={entry.count}
              onChange={setCount}
            />
          </div>
        )}
        <IconButton
          small
          label={`Options for ${name}`}
          icon={SlidersHorizontal}
          aria-expanded={open}
          onClick={() => {
            setMoved(false)
            setOpen(!open)
          }}
        />
        <IconButton
          small
          label={`Remove ${name}`}
          icon={X}
          onClick={() => edit(`remove ${name}`, (draft) => draft.roster.splice(place, 1))}
        />
      </div>
      {open && (
        <div className="row wrap ends prepare-options">
          <Field label="Arrives">
            <Select
              label="Arrives"
              value={entry.arrives}
              options={ARRIVALS}
              onChange={(arrives) => set({ arrives })}
            />
          </Field>
          <Field label="Side">
            <Select
              label="Side"
              value={entry.sideId}
              options={encounter.sides.map((side) => [side.id, displayName(side)])}
              autoFocus={moved}
              onChange={(sideId) => {
                noteMove(place)
                set({ sideId })
              }}
            />
          </Field>
          {encounter.map && (
            <Field label="Starts">
              <ZoneSelect
                map={encounter.map}
                label="Starts"
                none="With their side"
                value={entry.zoneId}
                onChange={setZone}
              />
            </Field>
          )}
          <Check label="Weapons sheathed" value={entry.sheathed} onChange={(sheathed) => set({ sheathed })} />
          <Disguise
            character={character}
            isOnSheet={isNamedNpc && !character?.known}
            hidden={hidden}
            alias={alias}
            onHide={isNamedNpc || !character?.secret ? (on) => disguise({ hidden: on }) : undefined}
            onAlias={(typed) => disguise({ alias: typed })}
          />
        </div>
      )}
    </div>
  )
}
