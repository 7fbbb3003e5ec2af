import type { Scene } from '@shared/campaign/scene'
import type { Fight } from '@shared/encounter/fight'
import { resultWith } from '@shared/encounter/rolling'
import { nameOf } from '@shared/encounter/roster'
import { scoreTestsIn } from '@shared/encounter/score-tests'
import { resultsIn } from '@shared/fights/scene-end'
import { DEGREE_NAMES, PARTIES, succeeds } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { Sum } from '../ui/Sum'
import { toneOf } from './RollView'

/** Everyone's result, with those that Karma may yet change. */
export function PartyResults({
  title,
  scene,
  fight,
}: {
  title: string
  scene: Scene
  fight: Fight
}): ReactNode {
  const open = scoreTestsIn(fight).flatMap((step) =>
    step.dice ? { by: step.by, result: resultWith(fight, step, step.dice) } : [],
  )
  const rows = [...resultsIn(scene), ...open]
  const passed = rows.filter(({ result }) => succeeds(result.degree)).length
  if (rows.length === 0) return null
  return (
    <div role="group" aria-label="Result" className="stack tight">
      <h3 className="tray-title">
        {title}: {passed} of {rows.length} {passed === 1 ? 'succeeds' : 'succeed'}
      </h3>
      <ul className="plain-list tray tray-history party-results">
        {rows.map(({ by, result }) => (
          <li key={by}>
            <details>
              <summary>
                <b className="grow clip">{nameOf(fight, by)}</b>{' '}
                <span className="soft figures">
                  {result.acting.total} against {result.resisting.total}
                </span>{' '}
                <span className={`chip ${toneOf(result.degree)}`}>{DEGREE_NAMES[result.degree]}</span>
              </summary>
              <div className="tray-sums">
                {PARTIES.map((party) => (
                  <Sum key={party} modifiers={result[party].modifiers} dice={result[party].dice} />
                ))}
              </div>
            </details>
          </li>
        ))}
      </ul>
    </div>
  )
}
