import { warningsFor, type Arrival, type OnDuplicate } from '@shared/exchange/merge'
import { counted } from '@shared/numbers'
import { TRAITS } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { Check } from '../ui/fields'
import { ArrivalRow } from './ArrivalRow'

const PAGE = 100

interface ArrivalTableProps {
  arrivals: Arrival[]
  choiceOf: (arrival: Arrival) => OnDuplicate
  onChoose: (arrival: Arrival, choice: OnDuplicate) => void
}

export function ArrivalTable({ arrivals, choiceOf, onChoose }: ArrivalTableProps): ReactNode {
  const [most, setMost] = useState(PAGE)
  const [onlyWarned, setOnlyWarned] = useState(false)
  const warned = arrivals.filter((arrival) => warningsFor(arrival, choiceOf(arrival)).length > 0)
  const listed = onlyWarned && warned.length > 0 ? warned : arrivals
  return (
    <>
      <div className="row wrap">
        <h3 className="grow">{counted(arrivals.length, 'character')}</h3>
        {warned.length > 0 && warned.length < arrivals.length && (
          <Check
            label={`Only the ${warned.length} with warnings`}
            value={onlyWarned}
            onChange={setOnlyWarned}
          />
        )}
      </div>
      <table className="table import-table" aria-label="Characters to import">
        <thead>
          <tr>
            <th scope="col">Name</th>
            {TRAITS.map((trait) => (
              <th key={trait} scope="col" className="import-trait" aria-label={trait}>
                {trait.slice(0, 3).toUpperCase()}
              </th>
            ))}
            <th scope="col" className="import-armor">
              Armor
            </th>
            <th scope="col" className="import-choice">
              What to do
            </th>
          </tr>
        </thead>
        {listed.slice(0, most).map((arrival, index) => (
          <ArrivalRow
            key={index}
            arrival={arrival}
            choice={choiceOf(arrival)}
            onChoose={(choice) => onChoose(arrival, choice)}
          />
        ))}
      </table>
      {listed.length > most && (
        <Button onClick={() => setMost(2 * most)}>
          Show more ({counted(listed.length - most, 'other')})
        </Button>
      )}
    </>
  )
}
