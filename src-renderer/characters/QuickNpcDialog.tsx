import './quick/quick.css'
import type { Archetype } from '@shared/campaign/archetype'
import { armouryOf } from '@shared/campaign/lookups'
import { STANDARD_ARCHETYPES } from '@shared/library/archetypes/standard'
import { newMember, reroll, rollGang, type Member } from '@shared/library/quick/gang'
import type { Part } from '@shared/library/quick/npc'
import { peakOf, POWER_LEVELS } from '@shared/library/quick/scale'
import { powerLevel } from '@shared/rules/scores'
import { displayName, ROLE_NAMES, type Role } from '@shared/rules/sheet'
import { RefreshCw } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { useCampaign, useRecords } from '../state/campaign'
import { notify } from '../state/notices'
import type { Panel } from '../state/panels'
import { newId, newSeed } from '../state/random'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Segments, Select, type Options } from '../ui/fields'
import { addCharacters, nameOfAll } from './actions'
import { ArchetypeList } from './quick/ArchetypeList'
import { NpcCard } from './quick/NpcCard'
import { OwnArchetype } from './quick/OwnArchetype'

const GANG = 6
const COUNTS: Options<number> = [
  [1, 'One'],
  [3, 'Three'],
  [GANG, 'Gang of six'],
]
const ROLE_OPTIONS = (['named', 'extra'] as const).map((role) => [role, ROLE_NAMES[role]] as const)
const LEVELS = POWER_LEVELS.map((score) => [score, `${powerLevel(score)} (${score})`] as const)

const newGang = (): Member[] => Array.from({ length: GANG }, () => newMember(newId(), newSeed))

export default function QuickNpcDialog({ onClose }: Panel<'quick-npc'>): ReactNode {
  const own = useRecords('archetype')
  const armoury = useCampaign(armouryOf)
  const [archetypeId, setArchetypeId] = useState<string | null>(null)
  const [level, setLevel] = useState<number | null>(null)
  const [role, setRole] = useState<Role>('named')
  const [count, setCount] = useState(1)
  const [members, setMembers] = useState(newGang)

  const all = [...own, ...STANDARD_ARCHETYPES]
  const archetype = (all.find(({ id }) => id === archetypeId) ?? all[0]) as Archetype
  const recipe = { archetype, level, role, armoury, nameless: role === 'extra' && count === 1 }
  const gang = rollGang(recipe, members.slice(0, count))

  const rerollPart = (index: number, part: Part): void => {
    const member = members[index] && reroll(recipe, members[index], part, newSeed)
    if (member) setMembers(members.with(index, member))
    else notify(`This archetype has no other ${part} to offer.`)
  }
  const add = (): void => {
    // Those made from an encounter are wanted there.
    addCharacters(`add ${nameOfAll(gang)}`, gang, { stay: useView.getState().screen === 'encounters' })
    notify(`Added ${gang.map(displayName).join(', ')}.`)
    onClose()
  }
  const addOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return
    event.preventDefault()
    add()
  }
  const footer = (
    <>
      <span className="soft small-print grow">
        To make an archetype of your own, choose “Save as an archetype” on any sheet.
      </span>
      <Button icon={RefreshCw} onClick={() => setMembers(newGang())}>
        Reroll all
      </Button>
      <Button look="primary" keys="Enter" onClick={add}>
        {count === 1 ? 'Add to the library' : `Add ${count} to the library`}
      </Button>
    </>
  )
  return (
    <Dialog title="Quick NPC" size="large" footer={footer} onClose={onClose}>
      <div className="quick-npc">
        <ArchetypeList own={own} chosen={archetype} onChoose={setArchetypeId} onEnter={add} />
        <div className="quick-results stack">
          <div className="row wrap" onKeyDown={addOnEnter}>
            <label className="row soft">
              Power level
              <Select<number | null>
                label="Power level"
                value={level}
                options={[[null, `Typical (${peakOf(archetype.sheet)})`], ...LEVELS]}
                onChange={setLevel}
              />
            </label>
            <Segments label="How many" value={count} options={COUNTS} onChange={setCount} />
            <Segments<Role> label="Role" value={role} options={ROLE_OPTIONS} onChange={setRole} />
          </div>
          {own.includes(archetype) && <OwnArchetype archetype={archetype} />}
          <ul
            className={count === 1 ? 'plain-list npc-cards alone' : 'plain-list npc-cards'}
            aria-label="Rolled characters"
          >
            {gang.map((npc, index) => (
              <NpcCard
                key={index}
                npc={npc}
                nameless={recipe.nameless}
                onReroll={(part) => rerollPart(index, part)}
              />
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  )
}
