import { EFFECT_ROWS } from '@shared/rules/general-effect'
import { succeeds, type Degree } from '@shared/rules/tests'
import type { Outcome } from '@shared/tray/checks'
import { workingOf } from '@shared/tray/formula'
import { verdictOf, type PastRoll } from '@shared/tray/history'
import { READING_NAMES } from '@shared/tray/readings'
import type { ReactNode } from 'react'
import { RuleLink, Sum } from '../ui/Sum'

export const toneOf = (degree: Degree): string =>
  succeeds(degree) ? 'good-tone' : degree === 'tie' ? 'warn-tone' : 'danger-tone'

export function toneOfRoll({ outcomes: [outcome] }: PastRoll): string {
  return outcome?.type === 'test' ? toneOf(outcome.result.degree) : 'select-tone'
}

export const verdictOfRoll = ({ outcomes }: PastRoll): string =>
  outcomes.map(verdictOf).join(', ') || 'Narrated'

function Rows({
  outcomes,
  marked,
}: {
  outcomes: Extract<Outcome, { type: 'rows' }>[]
  marked?: number[]
}): ReactNode {
  const [first] = outcomes
  if (!first) return null
  const blast = first.reading !== 'degrees'
  const hidden = blast ? [] : (marked ?? first.marked)
  return (
    <table className="table tray-rows">
      <thead>
        <tr>
          <th scope="col">
            <RuleLink topic="general-effect">{blast ? 'Toughness' : 'Row'}</RuleLink>
          </th>
          {outcomes.map(({ reading }) => (
            <th key={reading} scope="col">
              {READING_NAMES[reading]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {EFFECT_ROWS.map((difficulty, index) => (
          <tr key={difficulty}>
            <th scope="row">
              {difficulty}{' '}
              {hidden.includes(difficulty) && <span className="chip mystic-tone">Hidden target</span>}
            </th>
            {outcomes.map(({ reading, rows: { [index]: row } }) => (
              <td key={reading}>
                <span className="soft tray-row-sum">
                  +{row?.die} = {row?.total}
                </span>{' '}
                {row && (
                  <span className={succeeds(row.degree) ? 'tray-row-struck' : undefined}>{row.effect}</span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** Every die and modifier of a roll. `marked` reads it for another hidden target than it was made with. */
export function RollView({
  roll: { outcomes, karma },
  marked,
}: {
  roll: PastRoll
  marked?: number[]
}): ReactNode {
  const sides = outcomes.flatMap((outcome) =>
    outcome.type === 'test'
      ? [outcome.result.acting, outcome.result.resisting]
      : outcome.type === 'formula'
        ? []
        : outcome.roll,
  )
  return (
    <>
      <div className="tray-sums">
        {sides.map(({ modifiers, dice }, index) => (
          <Sum key={index} modifiers={modifiers} dice={dice} />
        ))}
      </div>
      {outcomes.map(
        (outcome, index) =>
          outcome.type === 'formula' && (
            <p key={index} className="figures">
              {workingOf(outcome)}
            </p>
          ),
      )}
      <Rows outcomes={outcomes.filter((outcome) => outcome.type === 'rows')} marked={marked} />
      {karma > 0 && (
        <p className="small-print soft">
          <RuleLink topic="karma">{karma} Karma spent</RuleLink>
        </p>
      )}
    </>
  )
}
