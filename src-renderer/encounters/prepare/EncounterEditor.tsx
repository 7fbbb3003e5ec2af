import './prepare.css'
import type { Encounter } from '@shared/campaign/encounter'
import { isFullPhased, ORDER_NAMES, ORDERS, type OrderId } from '@shared/encounter/fight'
import { Ellipsis, FlaskConical, Plus, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { MarkdownField } from '../../editor/MarkdownField'
import { editorOf } from '../../fights/edit-encounter'
import { canRehearse, rehearse, START_KEYS, startEncounter } from '../../fights/start-encounter'
import { Connections } from '../../links/Connections'
import { useSettings } from '../../state/campaign'
import { newId } from '../../state/random'
import { Button } from '../../ui/Button'
import { Segments, TextInput } from '../../ui/fields'
import { enterLeadsTo, keysName } from '../../ui/keys'
import { MenuButton } from '../../ui/Menu'
import { onDemand } from '../../ui/on-demand'
import { encounterMenu } from '../encounter-menu'
import { MOST_SIDES } from '../fighter/sides'
import { CrowdsCard } from './CrowdsCard'
import { MapCard } from './MapCard'
import { SideCard } from './SideCard'
import { StructuresCard } from './StructuresCard'

const ForecastBar = onDemand(() => import('../../rehearsal/ForecastBar'))

const ORDER_HINTS: Record<OrderId, string> = {
  standard: 'One action each a round, highest initiative first.',
  phased: 'The round counts down; quick actions bring the next one sooner.',
  tactical: 'All declare, all roll Core Dice, and the highest goes first.',
}

export function EncounterEditor({ encounter }: { encounter: Encounter }): ReactNode {
  const { id, name, order, sides, roster } = encounter
  const edit = editorOf(encounter)
  const addSide = (): boolean =>
    edit('add a side', (draft) => draft.sides.push({ id: newId(), name: `Side ${sides.length + 1}` }))
  const hasOpenings = isFullPhased({ order, rules: useSettings().rules }) && roster.length > 0
  const withOpenings = { text: 'Start, declaring openings', run: () => startEncounter(id, { byHand: true }) }
  const entries = [...(hasOpenings ? [withOpenings] : []), ...encounterMenu(encounter)]
  return (
    <section className="page stack prepare" aria-label="Encounter" tabIndex={-1} data-rest>
      <div className="row wrap">
        <TextInput
          className="bare title grow"
          label="Encounter name"
          placeholder="Name the encounter"
          autoFocus={name === ''}
          value={name}
          onKeyDown={enterLeadsTo('.picker input')}
          onChange={(value) => edit('rename the encounter', (draft) => (draft.name = value), 'name')}
        />
        <Button icon={FlaskConical} disabled={!canRehearse(encounter)} onClick={() => rehearse(id)}>
          Rehearse
        </Button>
        <Button
          look="primary"
          icon={Swords}
          title={keysName(START_KEYS)}
          disabled={roster.length === 0}
          onClick={() => startEncounter(id)}
        >
          Start the fight
        </Button>
        <MenuButton label="More" className="quiet icon" entries={entries}>
          <Ellipsis aria-hidden />
        </MenuButton>
      </div>
      <div className="row wrap">
        <Segments
          label="Turn order"
          value={order}
          options={ORDERS.map((each) => [each, ORDER_NAMES[each]])}
          onChange={(value) => edit('change the turn order', (draft) => (draft.order = value))}
        />
        <span className="soft prepare-hint">{ORDER_HINTS[order]}</span>
        <Button look="quiet" icon={Plus} disabled={sides.length >= MOST_SIDES} onClick={addSide}>
          Add a side
        </Button>
      </div>
      <div className="prepare-forecast">
        <ForecastBar encounterId={id} />
      </div>
      <div className="prepare-sides">
        {sides.map((side, index) => (
          <SideCard key={side.id} encounter={encounter} side={side} index={index} />
        ))}
      </div>
      <div className="card stack tight">
        <h2 className="eyebrow">GM notes</h2>
        <MarkdownField
          id={id}
          field="notes"
          label="GM notes"
          placeholder="The ground, what they want, when they run"
          text={encounter.notes}
        />
      </div>
      <MapCard encounter={encounter} />
      <StructuresCard encounter={encounter} />
      <CrowdsCard encounter={encounter} />
      <Connections id={id} />
    </section>
  )
}
