import { chanceThat, percent, successChance, testChances } from '@shared/rules/chances'
import { EFFECT_ROWS, rowChances } from '@shared/rules/general-effect'
import type { HouseRules } from '@shared/rules/house-rules'
import { sumOf, type Modifier } from '@shared/rules/modifiers'
import { DEGREE_NAMES, DEGREES, type Degree, type Test } from '@shared/rules/tests'
import { totalChances, type Check } from '@shared/tray/checks'
import { severityAt } from '@shared/tray/readings'
import type { ReactNode } from 'react'
import { Sum } from '../ui/Sum'

function OddsTable({ head, rows }: { head: ReactNode[]; rows: string[][] }): ReactNode {
  return (
    <table className="tray-odds-table">
      <thead>
        <tr>
          {head.map((cell, index) => (
            <th key={index} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            {row.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** The bar's parts are as wide as their chances, so its colours tie them to the columns. */
const BAR_KEY = (
  [
    ['Fail', 'special-failure'],
    ['Tie', 'tie'],
    ['Basic', 'basic'],
    ['Special', 'special'],
    ['Exceptional', 'exceptional'],
  ] satisfies [string, Degree][]
).map(([name, degree]) => (
  <span key={name} className="tray-key">
    <i data-degree={degree} />
    {name}
  </span>
))

function TestOdds({ test, rules }: { test: Test; rules: HouseRules }): ReactNode {
  const chances = testChances(test, rules)
  const { tie, basic, special, exceptional } = chances
  const success = successChance(chances)
  return (
    <>
      <details>
        <summary>
          <strong>{percent(success)} to succeed</strong>{' '}
          <span className="soft">
            {sumOf(test.acting)} against {sumOf(test.resisting)}
          </span>
        </summary>
        <div className="tray-sums">
          <Sum modifiers={test.acting} />
          <Sum modifiers={test.resisting} />
        </div>
      </details>
      <div className="tray-bar" aria-hidden>
        {DEGREES.filter((degree) => chances[degree] > 0).map((degree) => (
          <span
            key={degree}
            data-degree={degree}
            title={`${DEGREE_NAMES[degree]}: ${percent(chances[degree])}`}
            style={{ flexGrow: chances[degree] * 100 }}
          />
        ))}
      </div>
      <OddsTable
        head={BAR_KEY}
        rows={[[Math.max(0, 1 - success - tie), tie, basic, special, exceptional].map(percent)]}
      />
    </>
  )
}

function Score({ acting }: { acting: Modifier[] }): ReactNode {
  return (
    <details>
      <summary>
        <strong>Rolling on {sumOf(acting)}</strong>
      </summary>
      <Sum modifiers={acting} />
    </details>
  )
}

function TotalOdds({ acting, rules }: { acting: Modifier[]; rules: HouseRules }): ReactNode {
  const totals = totalChances(acting, rules)
  const least = Math.min(...totals.keys())
  const step = (Math.max(...totals.keys()) - least) / 6
  const marks = [1, 2, 3, 4, 5, 6].map((place) => least + Math.round(place * step))
  const chances = marks.map((mark) => percent(chanceThat(totals, (total) => total >= mark)))
  return <OddsTable head={['At least', ...marks]} rows={[['Chance', ...chances]]} />
}

function RowOdds({ checks, rules }: { checks: Check[]; rules: HouseRules }): ReactNode {
  const rows = checks
    .filter((check) => check.type === 'rows')
    .map(({ acting, rowDice, reading }) => {
      const striking = DEGREES.filter((degree) => severityAt(degree, reading, rules))
      const odds = rowChances(sumOf(acting), rowDice, rules).map((chances) =>
        percent(striking.reduce((sum, degree) => sum + chances[degree], 0)),
      )
      return [`To ${reading === 'degrees' ? 'beat' : reading}`, ...odds]
    })
  return <OddsTable head={[checks.length > 1 ? 'Toughness' : 'Row', ...EFFECT_ROWS]} rows={rows} />
}

/** The exact odds of what is set up, before it is rolled. */
export function Odds({ checks, rules }: { checks: Check[]; rules: HouseRules }): ReactNode {
  const [check] = checks
  return (
    <div role="group" aria-label="Odds" className="tray-odds">
      {check?.type === 'test' && <TestOdds test={check} rules={rules} />}
      {check && check.type !== 'test' && checks.length === 1 && <Score acting={check.acting} />}
      {check?.type === 'total' && <TotalOdds acting={check.acting} rules={rules} />}
      {check?.type === 'rows' && <RowOdds checks={checks} rules={rules} />}
    </div>
  )
}
