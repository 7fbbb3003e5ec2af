import './quick/quick.css'
import { isStandard } from '@shared/library/archetypes/standard'
import { standInNote, type Casting } from '@shared/library/quick/casting'
import { MOST_ROLLED, recipeFor } from '@shared/library/quick/from-line'
import { newMember, reroll, rollGang, type Member } from '@shared/library/quick/gang'
import type { Part } from '@shared/library/quick/npc'
import { peakOf, POWER_LEVELS } from '@shared/library/quick/scale'
import { powerLevel } from '@shared/rules/scores'
import { ROLE_NAMES, type Role } from '@shared/rules/sheet'
import { RefreshCw } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { campaign, useRecords, useSettings } from '../state/campaign'
import { notify } from '../state/notices'
import type { Panel } from '../state/panels'
import { newId, newSeed } from '../state/random'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Segments, Select, TextInput, type Options } from '../ui/fields'
import { GenreSelect } from '../ui/GenreSelect'
import { addQuickNpcs, TOO_MANY } from './quick/add-npcs'
import { NpcCard } from './quick/NpcCard'
import { OwnArchetype } from './quick/OwnArchetype'
import { groupsOf, useArchetypeList } from './quick/use-archetype-list'

const COUNTS: Options<number> = [
  [1, 'One'],
  [3, 'Three'],
  [6, 'Gang of six'],
]
const ROLE_OPTIONS = (['named', 'extra'] as const).map((role) => [role, ROLE_NAMES[role]] as const)
const LEVELS = POWER_LEVELS.map((score) => [score, `${powerLevel(score)} (${score})`] as const)

const newGang = (): Member[] => Array.from({ length: MOST_ROLLED }, () => newMember(newId(), newSeed))

export default function QuickNpcDialog({ onClose }: Panel<'quick-npc'>): ReactNode {
  useRecords('archetype')
  useSettings()
  const [text, setText] = useState('')
  const [archetypeId, setArchetypeId] = useState<string | null>(null)
  // What the controls were set to. It stands until the line says something else.
  const [set, setSet] = useState<Partial<Pick<Casting, 'level' | 'count'>>>({})
  const [role, setRole] = useState<Role>('named')
  const [members, setMembers] = useState(newGang)

  const groups = groupsOf(campaign, text)
  const listed = groups.flatMap((group) => group.members)
  const chosen = (listed.find(({ archetype }) => archetype.id === archetypeId) ?? listed[0]) as Casting
  const casting = { ...chosen, ...set }
  const { archetype, level, names } = casting
  const count = set.count ?? Math.max(chosen.count ?? 1, names.length)
  const isTooMany = count > MOST_ROLLED
  const recipe = { ...recipeFor(campaign, casting, role), nameless: role === 'extra' && count === 1 }
  const gang = isTooMany ? [] : rollGang(recipe, members.slice(0, count), names)

  const type = (typed: string): void => {
    const next = groupsOf(campaign, typed)[0]?.members[0]
    const stands = ([key]: [string, unknown]): boolean =>
      next?.[key as keyof typeof set] === chosen[key as keyof typeof set]
    setSet(Object.fromEntries(Object.entries(set).filter(stands)))
    setText(typed)
    setArchetypeId(null)
  }
  const rerollPart = (index: number, part: Part): void => {
    const member = members[index] && reroll(recipe, members[index], part, newSeed)
    if (member) setMembers(members.with(index, member))
    else notify(`This archetype has no other ${part} to offer.`)
  }
  const add = (): void => {
    if (isTooMany) return
    addQuickNpcs(gang, casting)
    onClose()
  }
  const { field, list } = useArchetypeList({ groups, chosen, onChoose: setArchetypeId, onEnter: add })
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
      <Button look="primary" keys="Enter" disabled={isTooMany} onClick={add}>
        {count === 1 ? 'Add to the library' : `Add ${count} to the library`}
      </Button>
    </>
  )
  return (
    <Dialog title="Quick NPC" size="large" footer={footer} onClose={onClose}>
      <div className="quick-npc">
        <div className="quick-line row">
          <TextInput
            autoFocus
            role="combobox"
            label="Archetype"
            className="grow"
            placeholder="Who? Try “elite bartender named Odo Fenn” or “3 dock workers”"
            aria-expanded
            value={text}
            onChange={type}
            {...field}
          />
          <label className="row soft">
            Genre
            <GenreSelect />
          </label>
        </div>
        <div className="archetypes">{list}</div>
        <div className="quick-results stack">
          <div className="row wrap" onKeyDown={addOnEnter}>
            <label className="row soft">
              Power level
              <Select<number | null>
                label="Power level"
                value={level}
                options={[[null, `Typical (${peakOf(archetype.sheet)})`], ...LEVELS]}
                onChange={(value) => setSet({ ...set, level: value })}
              />
            </label>
            <Segments
              label="How many"
              value={count}
              options={COUNTS.some(([each]) => each === count) ? COUNTS : [...COUNTS, [count, String(count)]]}
              onChange={(value) => setSet({ ...set, count: value })}
            />
            <Segments<Role> label="Role" value={role} options={ROLE_OPTIONS} onChange={setRole} />
          </div>
          {(isTooMany || casting.match === 'none') && (
            <p role="status" className="callout">
              {isTooMany ? TOO_MANY : standInNote(casting)}
            </p>
          )}
          {!isStandard(archetype) && <OwnArchetype archetype={archetype} />}
          <ul
            className={count === 1 ? 'plain-list npc-cards alone' : 'plain-list npc-cards'}
            aria-label="Rolled characters"
          >
            {gang.map((npc, index) => (
              <NpcCard
                key={index}
                npc={npc}
                isNameFixed={recipe.nameless || index < names.length}
                onReroll={(part) => rerollPart(index, part)}
              />
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  )
}
