import type { Encounter, RosterEntry } from '@shared/campaign/encounter'
import { displayName } from '@shared/rules/sheet'
import { isSame } from '@shared/same'
import { Minus, Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { editorOf } from '../fights/edit-encounter'
import { campaign } from '../state/campaign'
import { IconButton } from '../ui/Button'

/** An entry that was taken out here stays in the list, at 0, so that it can be put back. */
interface Line {
  entry: RosterEntry
  /** Its place in the roster, or where it would go back in. */
  index: number
  count: number
}

const isSameLine = (one: RosterEntry, other: RosterEntry): boolean =>
  isSame({ ...one, count: 0 }, { ...other, count: 0 })

function linesOf(known: RosterEntry[], roster: RosterEntry[]): Line[] {
  let next = 0
  const lines = known.map((entry): Line => {
    const current = roster[next]
    if (current && isSameLine(current, entry)) return { entry: current, index: next++, count: current.count }
    return { entry, index: next, count: 0 }
  })
  return [
    ...lines,
    ...roster.slice(next).map((entry, at) => ({ entry, index: next + at, count: entry.count })),
  ]
}

function arrivalOf({ arrives }: RosterEntry): string | null {
  return arrives === 'start' ? null : arrives === 'called' ? 'on call' : `round ${arrives}`
}

/** The encounter's roster, with one more or one fewer a click away. */
export function Cast({ encounter }: { encounter: Encounter }): ReactNode {
  const [known] = useState(encounter.roster)
  const lines = linesOf(known, encounter.roster)
  const change = ({ entry, index, count }: Line, by: 1 | -1, name: string): boolean =>
    editorOf(encounter)(`${by > 0 ? 'add' : 'remove'} ${name}`, ({ roster }) => {
      roster.splice(index, count > 0 ? 1 : 0, ...(count + by > 0 ? [{ ...entry, count: count + by }] : []))
    })

  return encounter.sides.map((side) => {
    const own = lines.filter(({ entry }) => entry.sideId === side.id)
    if (own.length === 0) return null
    return (
      <section key={side.id} aria-label={displayName(side)}>
        <h3 className="eyebrow">{displayName(side)}</h3>
        <ul className="plain-list">
          {own.map((line, at) => {
            const character = campaign.get('character', line.entry.characterId)
            if (!character)
              return (
                <li key={at} className="rehearsal-entry soft">
                  <span className="clip grow">{displayName(line.entry)}</span>
                  <span className="chip danger-tone">deleted: left out</span>
                </li>
              )
            const [name, arrival] = [displayName(character), arrivalOf(line.entry)]
            const { down } = character.vitals
            return (
              <li key={at} className={line.count > 0 ? 'rehearsal-entry' : 'rehearsal-entry soft'}>
                <span className="clip grow" title={name}>
                  {name}
                </span>
                {down && <span className="chip danger-tone">{down === 'dead' ? 'dead' : 'out'}</span>}
                {(line.entry.hidden || character.secret) && <span className="chip">hidden</span>}
                {arrival && <span className="chip">{arrival}</span>}
                <IconButton
                  small
                  label={`One ${name} fewer`}
                  icon={Minus}
                  aria-disabled={line.count === 0}
                  onClick={() => line.count > 0 && change(line, -1, name)}
                />
                <span className="figures">{line.count}</span>
                <IconButton
                  small
                  label={`One ${name} more`}
                  icon={Plus}
                  onClick={() => change(line, 1, name)}
                />
              </li>
            )
          })}
        </ul>
      </section>
    )
  })
}
