import type { Character } from '@shared/campaign/character'
import { NATURE_NAMES } from '@shared/library/natures'
import type { Sort } from '@shared/library/sorting'
import { displayName, ROLE_NAMES, TRAITS } from '@shared/rules/sheet'
import { ArrowDown, ArrowUp } from 'lucide-react'
import { memo, useState, type ReactNode } from 'react'
import { openCharacter } from '../../state/view'
import { Avatar } from '../../ui/Avatar'
import { select, useBrowsing } from './browsing'
import { SecrecyMark } from './SecrecyMark'
import { useRows } from './use-rows'

function SortHeading({ by, title }: { by: Sort['by']; title: string }): ReactNode {
  const sort = useBrowsing((browsing) => browsing.sort)
  const sorted = sort.by === by
  const ascending = (by === 'name' || by === 'role') !== sort.reversed
  const Arrow = ascending ? ArrowUp : ArrowDown
  return (
    <div role="columnheader" aria-sort={sorted ? (ascending ? 'ascending' : 'descending') : undefined}>
      <button
        type="button"
        onClick={() => useBrowsing.setState({ sort: { by, reversed: sorted && !sort.reversed } })}
      >
        {title}
        {sorted && <Arrow aria-hidden />}
      </button>
    </div>
  )
}

const Cells = memo(function Cells({ character }: { character: Character }): ReactNode {
  const { id, name, portraitId, role, nature, traits, weapons, tags } = character
  return (
    <>
      <div role="gridcell" className="row library-name">
        <Avatar name={name} portraitId={portraitId} />
        <button
          type="button"
          tabIndex={-1}
          className="link clip"
          onClick={({ ctrlKey, metaKey, shiftKey }) => !(ctrlKey || metaKey || shiftKey) && openCharacter(id)}
        >
          {displayName(character)}
        </button>
        <SecrecyMark character={character} />
      </div>
      <div role="gridcell">{ROLE_NAMES[role]}</div>
      {TRAITS.map((trait) => (
        <div key={trait} role="gridcell">
          {traits[trait].score}
        </div>
      ))}
      <div role="gridcell" className="clip soft">
        {weapons.map(displayName).join(', ')}
      </div>
      <div role="gridcell" className="clip soft">
        {[...(nature === 'human' ? [] : [NATURE_NAMES[nature]]), ...tags].join(', ')}
      </div>
    </>
  )
})

export function CharacterTable({
  shown,
  chosen,
}: {
  shown: readonly Character[]
  chosen: number
}): ReactNode {
  const [cursorId, onCursor] = useState<string | null>(null)
  const { boxProps, height, rows, toggle, menu } = useRows({
    shown,
    rowRem: 2.125,
    headRem: 2.125,
    cursorId,
    onCursor,
    onEnter: openCharacter,
  })
  const all = chosen === shown.length
  return (
    <>
      <div
        {...boxProps}
        role="grid"
        aria-label="Characters"
        aria-rowcount={shown.length + 1}
        className="library-box library-table"
        data-rest
      >
        <div role="row" aria-rowindex={1} className="library-head">
          <div role="columnheader">
            <label>
              <input
                type="checkbox"
                checked={all}
                onChange={() => select(all ? [] : shown.map(({ id }) => id))}
              />
              <span className="unseen">Select all</span>
            </label>
          </div>
          <SortHeading by="name" title="Name" />
          <SortHeading by="role" title="Role" />
          {TRAITS.map((trait) => (
            <SortHeading key={trait} by={trait} title={trait} />
          ))}
          <div role="columnheader">Weapons</div>
          <div role="columnheader">Tags</div>
        </div>
        <div role="rowgroup" className="library-rows" style={{ height }}>
          {rows.map(({ character, index, selected, props }) => (
            <div
              {...props}
              key={index}
              role="row"
              className={`list-item library-${character.role}`}
              aria-rowindex={index + 2}
              aria-selected={selected}
            >
              <div
                role="gridcell"
                onClick={(event) => event.stopPropagation()}
                onDoubleClick={(event) => event.stopPropagation()}
              >
                <label>
                  <input
                    type="checkbox"
                    tabIndex={-1}
                    aria-label={`Select ${displayName(character)}`}
                    checked={selected}
                    onChange={() => toggle(character.id)}
                  />
                </label>
              </div>
              <Cells character={character} />
            </div>
          ))}
        </div>
      </div>
      {menu}
    </>
  )
}
