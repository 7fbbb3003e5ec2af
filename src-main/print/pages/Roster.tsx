import type { PrintedEncounter, PrintedFighter } from '@shared/print/printed-encounter'
import { Fragment, type ReactNode } from 'react'
import { COUNTDOWN_COLUMNS, TACTICAL_COLUMNS } from './roster-columns'

interface RosterProps {
  fighters: PrintedFighter[]
  encounter: PrintedEncounter
}

/** One side: a line for each fighter, and their weapons once after each run of copies. */
export function Roster({ fighters, encounter: { order, rules } }: RosterProps): ReactNode {
  const columns = order === 'tactical' ? TACTICAL_COLUMNS : COUNTDOWN_COLUMNS
  const headings = ['Fighter', ...columns.figureNames, ...columns.trackNames]
  const details = fighters.map(({ scores }) => scores && columns.details(scores, rules))
  return (
    <table className={`ledger roster ${order}`}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fighters.map((fighter, index) => (
          <Fragment key={index}>
            <tr>
              <th scope="row">
                <bdi>{fighter.name}</bdi> <small>{fighter.remarks.join(', ')}</small>
              </th>
              {columns.figureNames.map((heading, column) => (
                <td key={heading}>{fighter.scores && columns.figures(fighter.scores, rules)[column]}</td>
              ))}
              {columns.tracks(fighter).map((track, column) =>
                'boxes' in track ? (
                  <td key={column} colSpan={track.columns}>
                    {track.boxes}
                  </td>
                ) : (
                  <td key={column} className="write">
                    {track.written}
                  </td>
                ),
              )}
            </tr>
            {details[index] && details[index] !== details[index + 1] && (
              <tr className="arms">
                <td colSpan={headings.length}>{details[index]}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  )
}
