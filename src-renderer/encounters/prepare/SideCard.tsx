import { sideZoneOf } from '../map/side-zone'
import { ZoneSelect } from '../map/ZoneSelect'
import type { Encounter } from '@shared/campaign/encounter'
import { partyOf } from '@shared/campaign/lookups'
import type { CampaignRecord } from '@shared/campaign/records'
import { withAllegiance } from '@shared/encounter/alliances'
import type { Side } from '@shared/encounter/fight'
import { headCount, withWanted, type Wanted } from '@shared/library/roster-entry'
import { displayName } from '@shared/rules/sheet'
import { Trash2, Users } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { editorOf } from '../../fights/edit-encounter'
import { campaign, useCampaign } from '../../state/campaign'
import { notify } from '../../state/notices'
import { Button, IconButton } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { AllegianceSelect } from '../AllegianceSelect'
import { sideClass } from '../fighter/sides'
import { FighterPicker } from '../FighterPicker'
import { TwinSideNotice } from '../TwinSideNotice'
import { RosterLine } from './RosterLine'

export function SideCard({
  encounter,
  side,
  index,
}: {
  encounter: Encounter
  side: Side
  index: number
}): ReactNode {
  const edit = editorOf(encounter)
  const name = displayName(side)
  const isListed = ({ id }: CampaignRecord): boolean =>
    encounter.roster.some(({ characterId }) => characterId === id)
  const count = useCampaign((reader) =>
    headCount(
      encounter.roster.filter(({ sideId }) => sideId === side.id),
      reader,
    ),
  )
  const hasWholeParty = useCampaign((reader) => {
    const party = partyOf(reader)
    return party.length > 0 && party.every(isListed)
  })
  const add = (label: string, wanted: Wanted[], added?: CampaignRecord[]): boolean =>
    editorOf(encounter, added)(
      label,
      (draft) =>
        (draft.roster = wanted.reduce((roster, each) => withWanted(roster, each, side.id), encounter.roster)),
    )
  const addParty = ({ currentTarget }: MouseEvent): void => {
    // The button is about to go, and would take the focus with it.
    currentTarget.closest('section')?.querySelector<HTMLElement>('.prepare-side-name')?.focus()
    const party = partyOf(campaign)
      .filter((character) => !isListed(character))
      .map((character) => ({ character, count: 1 }))
    if (party.length > 0) add('add the party', party)
    else notify('There is no party yet: mark some characters as player characters.')
  }
  const remove = (): boolean =>
    edit(`remove the side ${name}`, (draft) => {
      draft.sides.splice(index, 1)
      draft.roster = draft.roster.filter(({ sideId }) => sideId !== side.id)
    })
  return (
    <section
      className={`card stack tight prepare-side ${sideClass(encounter.sides, side.id)}`}
      aria-label={`Side ${index + 1}: ${name}`}
    >
      <div className="row">
        <TextInput
          className="bare grow prepare-side-name"
          label={`Name of side ${index + 1}`}
          value={side.name}
          onChange={(value) =>
            edit('rename a side', (draft) => (draft.sides[index] = { ...side, name: value }), side.id)
          }
        />
        <span className="soft small-print">{count === 1 ? '1 fighter' : `${count} fighters`}</span>
        {index === 0 && !hasWholeParty && (
          <Button small icon={Users} onClick={addParty}>
            Add the party
          </Button>
        )}
        {encounter.sides.length > 2 && (
          <IconButton small label={`Remove the side ${name}`} icon={Trash2} onClick={remove} />
        )}
      </div>
      <AllegianceSelect
        sides={encounter.sides}
        side={side}
        onChange={(allegiance) =>
          edit(
            `change whose side ${name} is on`,
            (draft) => (draft.sides = withAllegiance(encounter.sides, side.id, allegiance)),
          )
        }
      />
      {encounter.map && (
        <label className="row soft small-print">
          Starts
          <ZoneSelect
            map={encounter.map}
            label={`Where ${name} starts`}
            value={sideZoneOf(encounter, side.id)}
            onChange={(zoneId) =>
              edit(`change where ${name} starts`, (draft) => (draft.sides[index] = { ...side, zoneId }))
            }
          />
        </label>
      )}
      <TwinSideNotice sides={encounter.sides} side={side} />
      {encounter.roster.map(
        (entry, place) =>
          entry.sideId === side.id && (
            <RosterLine key={place} encounter={encounter} entry={entry} place={place} />
          ),
      )}
      <FighterPicker
        label={`Add to ${name}`}
        onPick={(wanted, what, added) => add(`add ${what}`, wanted, added)}
      />
    </section>
  )
}
