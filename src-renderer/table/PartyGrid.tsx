import type { Character } from '@shared/campaign/character'
import { presentFormOf } from '@shared/campaign/present-form'
import { totalsOf, type GridRow } from '@shared/party/grid'
import { choiceName } from '@shared/rules/score-tests'
import { pathName } from '@shared/rules/scores'
import { displayName } from '@shared/rules/sheet'
import { memo, type ReactNode } from 'react'
import { lookUp } from '../state/pane'
import { callPartyRoll } from '../vitals/scene-actions'
import { StateRows } from './StateRows'

const GROUPS = ['Traits', 'Specialties', 'Skills'] as const

/** A larger party is set closer, so that eight fit on a laptop. */
const ROOMY = 5

const ScoreRow = memo(function ScoreRow({ row }: { row: GridRow }): ReactNode {
  const { path, cells } = row
  const best = Math.max(...cells.map(({ score }) => score ?? -Infinity))
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          className="link"
          aria-label={`Everyone roll ${path.join(' › ')}`}
          title={`Everyone roll ${pathName(path)}`}
          onClick={() => callPartyRoll(path)}
        >
          {choiceName(row)}
        </button>{' '}
        {path.length > 1 && <span className="soft small-print">{path.at(-2)}</span>}
      </th>
      {cells.map(({ score, own }, place) => (
        <td key={place} className={!own ? 'party-lacked' : score === best ? 'party-best' : undefined}>
          {score === null ? '–' : own ? score : `(${score})`}
        </td>
      ))}
    </tr>
  )
})

interface GridProps {
  party: Character[]
  rows: GridRow[]
  /** Those whose cards are open until the GM closes them. */
  watched: Character[]
  totals: boolean
}

/** A column for each of the party. */
export function PartyGrid({ party, rows, watched, totals }: GridProps): ReactNode {
  return (
    <table
      className="table party-grid"
      aria-label="The party"
      data-crowded={party.length > ROOMY || undefined}
      style={{ minWidth: `${9 + (party.length > ROOMY ? 3.6 : 4.5) * party.length}rem` }}
    >
      <thead>
        <tr>
          <td />
          {party.map((character) => (
            <th key={character.id} scope="col">
              <button
                type="button"
                className="link"
                aria-label={`The sheet of ${presentFormOf(character).name}`}
                title={displayName(character)}
                onClick={() => lookUp(character)}
              >
                <span>{presentFormOf(character).name}</span>
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <StateRows party={party} watched={watched} />
      {totals && (
        <tbody>
          {GROUPS.map((group) => (
            <tr key={group}>
              <th scope="row">Total of {group.toLowerCase()}</th>
              {party.map((character) => (
                <td key={character.id}>{totalsOf(character)[group]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      )}
      {GROUPS.filter((group) => rows.some((row) => row.group === group)).map((group) => (
        <tbody key={group}>
          <tr>
            <th scope="rowgroup" colSpan={party.length + 1} className="eyebrow">
              {group}
            </th>
          </tr>
          {rows.map((row) => row.group === group && <ScoreRow key={pathName(row.path)} row={row} />)}
        </tbody>
      ))}
    </table>
  )
}
