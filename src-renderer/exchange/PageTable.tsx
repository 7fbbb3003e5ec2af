import { KINDS } from '@shared/campaign/kinds'
import { hasFileChanged } from '@shared/exchange/adopt/own-edits'
import type { PageArrival } from '@shared/exchange/adopt/pages'
import { isEditedHere } from '@shared/exchange/adopt/usual-choice'
import type { OnDuplicate } from '@shared/exchange/merge'
import { fold } from '@shared/fold'
import { folderOf } from '@shared/notes/resolve'
import { counted, withCommas } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { Select, TextInput } from '../ui/fields'
import { DUPLICATE_CHOICES, NEWCOMER_CHOICES } from './ArrivalRow'
import { countedKinds } from './bring-in'

const PAGE = 50

interface PageTableProps {
  arrivals: PageArrival[]
  choiceOf: (arrival: PageArrival) => OnDuplicate
  onChoose: (arrival: PageArrival, choice: OnDuplicate) => void
}

const STANDINGS = ['Changed in both', 'Changed', 'New', 'Edited here', 'Already here'] as const

function standingOf(arrival: PageArrival): (typeof STANDINGS)[number] {
  const { page, twin, isHere } = arrival
  if (isHere) return 'Already here'
  if (!twin) return 'New'
  if (!isEditedHere(arrival)) return 'Changed'
  return hasFileChanged(twin, page) ? 'Changed in both' : 'Edited here'
}

function Remarks({ arrival }: { arrival: PageArrival }): ReactNode {
  const { page, twin } = arrival
  const standing = standingOf(arrival)
  return (
    <div className="row wrap">
      {standing === 'Changed' && twin && (
        <span className="chip warn-tone">
          {twin.name === page.name ? 'Differs from yours' : `Differs from your ${displayName(twin)}`}
        </span>
      )}
      {standing === 'Changed in both' && <span className="chip warn-tone">Changed here and in the file</span>}
      {(standing === 'Edited here' || standing === 'Already here') && (
        <span className="chip">{standing}</span>
      )}
      {page.kind === 'note' && page.known && <span className="chip select-tone">Known to the players</span>}
    </div>
  )
}

/** The notes and encounters of an import. Those that would overwrite something come first. */
export function PageTable({ arrivals, choiceOf, onChoose }: PageTableProps): ReactNode {
  const [most, setMost] = useState(PAGE)
  const [query, setQuery] = useState('')
  const groups = STANDINGS.map((standing) => arrivals.filter((arrival) => standingOf(arrival) === standing))
  const listed = groups
    .flat()
    .filter(({ page }) => fold(`${folderOf(page)}/${page.name}`).includes(fold(query.trim())))
  const summary = groups.flatMap(({ length }, index) =>
    length > 0 ? `${withCommas(length)} ${STANDINGS[index]?.toLowerCase()}` : [],
  )
  return (
    <>
      <div className="row wrap">
        <h3>{countedKinds(arrivals.map(({ page }) => page))}</h3>
        <span className="soft grow">{summary.join(', ')}</span>
        {arrivals.length > PAGE && (
          <TextInput
            label="Find in this list"
            placeholder="Find by name or folder"
            className="import-find"
            value={query}
            onChange={setQuery}
          />
        )}
      </div>
      <table className="table import-table" aria-label="Notes and encounters to import">
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Folder</th>
            <th scope="col" className="import-page-choice">
              What to do
            </th>
          </tr>
        </thead>
        {listed.slice(0, most).map((arrival, index) => {
          const { page, twin } = arrival
          const choice = choiceOf(arrival)
          return (
            <tbody key={index} className={choice === 'skip' ? 'import-arrival soft' : 'import-arrival'}>
              <tr>
                <th scope="row" className="import-page clip" title={page.name}>
                  {displayName(page)}
                </th>
                <td className="soft clip" title={folderOf(page)}>
                  {page.kind === 'note' ? page.folder : `(an ${KINDS[page.kind].noun})`}
                </td>
                <td>
                  <div className="row">
                    <Select
                      label={`What to do with ${displayName(page)}`}
                      value={choice}
                      options={twin ? DUPLICATE_CHOICES : NEWCOMER_CHOICES}
                      onChange={(chosen) => onChoose(arrival, chosen)}
                    />
                    <Remarks arrival={arrival} />
                  </div>
                </td>
              </tr>
            </tbody>
          )
        })}
      </table>
      {listed.length > most && (
        <Button onClick={() => setMost(2 * most)}>
          Show more ({counted(listed.length - most, 'other')})
        </Button>
      )}
    </>
  )
}
