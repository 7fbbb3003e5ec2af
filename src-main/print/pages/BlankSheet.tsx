import { newSheet, TRAITS } from '@shared/rules/sheet'
import { newVitals } from '@shared/rules/vitals'
import type { ReactNode } from 'react'
import { Figures, TraitBadge, WeaponTable } from './FormScores'
import { Block, times, useDocument, WritingSpace } from './parts'
import { Tracks } from './Tracks'

const FIGURES = ['Reaction', 'Dodging', 'Toughness', 'Body armor', 'Head armor', 'Speed']

const blanks = (count: number): ReactNode =>
  times(count, (index) => <p key={index} className="blank-entry" />)

export function BlankSheet(): ReactNode {
  return (
    <div className="full-page blank">
      <header className="masthead">
        <div className="portrait" />
        <div>
          <h1 className="overline">
            <b>Character sheet</b>
            <bdi>{useDocument().campaignName}</bdi>
          </h1>
          <p className="write-in">Name</p>
          <div className="write-ins">
            <p className="write-in">Player</p>
            <p className="write-in">Nature</p>
          </div>
        </div>
      </header>
      <Block title="Traits">
        <div className="traits">
          {TRAITS.map((trait) => (
            <TraitBadge key={trait} trait={trait}>
              {blanks(3)}
            </TraitBadge>
          ))}
        </div>
        <Figures of={FIGURES.map((name) => [name, null])} />
        <WeaponTable>
          {times(4, (row) => (
            <tr key={row}>
              {times(4, (cell) => (
                <td key={cell} />
              ))}
            </tr>
          ))}
        </WeaponTable>
      </Block>
      <Block title="Skills">
        <div className="skills">{blanks(12)}</div>
      </Block>
      <Tracks vitals={newVitals({ primal: 0, celestial: 0 })} sheet={newSheet({ nature: 'kaiju' })} blank />
      <Block title="Powers, gear and story">{null}</Block>
      <WritingSpace />
    </div>
  )
}
