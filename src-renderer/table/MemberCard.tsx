import type { Character } from '@shared/campaign/character'
import { presentFormOf } from '@shared/campaign/present-form'
import { usesEnergy } from '@shared/party/eruptions'
import { displayName } from '@shared/rules/sheet'
import { Ellipsis } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { lookUp } from '../state/pane'
import { Avatar } from '../ui/Avatar'
import { MenuButton, useContextMenu, type MenuEntry } from '../ui/Menu'
import { CharacterVitals } from '../vitals/CharacterVitals'
import { EnergyControls } from '../vitals/EnergyControls'
import { useRunningFights } from '../vitals/use-running-fights'
import { joinParty, leaveParty } from './actions'

export const MemberCard = memo(function MemberCard({
  character,
  member,
}: {
  character: Character
  member: boolean
}): ReactNode {
  const name = displayName(character)
  const form = presentFormOf(character)
  const { open, menu } = useContextMenu(name)
  const fighting = useRunningFights(character.id).length > 0
  const { down } = character.vitals
  const uncanny = usesEnergy(character) || character.vitals.eruption !== null
  const entries: MenuEntry[] = [
    { text: 'Open the sheet', run: () => lookUp(character) },
    member
      ? { text: 'Take out of the party', run: () => leaveParty(character) }
      : { text: 'Add to the party', run: () => joinParty(character) },
  ]
  return (
    <section className="card party-card" aria-label={name}>
      <div className="row" onContextMenu={(event) => open(event, entries)}>
        <Avatar name={form.name} portraitId={form.portraitId} />
        <h3 className="grow">
          <button
            type="button"
            className="link"
            title={`Open the sheet of ${name}`}
            onClick={() => lookUp(character)}
          >
            <span>{form.name === name ? name : `${form.name} (${name})`}</span>
          </button>
        </h3>
        <MenuButton label={`More for ${name}`} className="quiet icon small" entries={entries}>
          <Ellipsis aria-hidden />
        </MenuButton>
      </div>
      {down && (
        <p className={`callout ${down === 'dead' ? 'danger' : 'warn'}-tone`}>
          <strong>{down === 'dead' ? 'Dead' : 'Knocked out'}</strong>
        </p>
      )}
      <CharacterVitals character={character} energy={!uncanny || fighting} />
      {uncanny && !fighting && <EnergyControls character={character} />}
      {menu}
    </section>
  )
})
