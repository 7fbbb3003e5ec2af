import { armouryOf } from '@shared/campaign/lookups'
import { isEditedHere } from '@shared/exchange/adopt/usual-choice'
import { warningsFor, type Arrival, type OnDuplicate } from '@shared/exchange/merge'
import { writeText } from '@shared/exchange/text/write-text'
import { writeArmor } from '@shared/notation/armor'
import { displayName, TRAITS } from '@shared/rules/sheet'
import { ChevronDown, ChevronRight, TriangleAlert } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { Select, type Options } from '../ui/fields'
import { ArrivalSummary, hasSummary } from './ArrivalSummary'
import { RemarkList } from './ImportRemarks'

export const DUPLICATE_CHOICES: Options<OnDuplicate> = [
  ['skip', 'Skip'],
  ['replace', 'Replace'],
  ['keep-both', 'Keep both'],
]
export const NEWCOMER_CHOICES: Options<OnDuplicate> = [
  ['keep-both', 'Add'],
  ['skip', 'Skip'],
]

interface ArrivalRowProps {
  arrival: Arrival
  choice: OnDuplicate
  onChoose: (choice: OnDuplicate) => void
}

export function ArrivalRow({ arrival, choice, onChoose }: ArrivalRowProps): ReactNode {
  const { character, twin, repeats } = arrival
  const { body, head } = character.armor
  const warnings = warningsFor(arrival, choice)
  const [open, setOpen] = useState(false)
  const name = displayName(character)
  const Chevron = open ? ChevronDown : ChevronRight
  return (
    <tbody className={choice === 'skip' ? 'import-arrival soft' : 'import-arrival'}>
      <tr>
        <th scope="row">
          <button type="button" className="import-name" aria-expanded={open} onClick={() => setOpen(!open)}>
            <Chevron aria-hidden />
            <span className="clip">{name}</span>
          </button>
        </th>
        {TRAITS.map((trait) => (
          <td key={trait}>{character.traits[trait].score}</td>
        ))}
        <td title={writeArmor(character.armor)}>{body === 0 && head === 0 ? '–' : `${body}/${head}`}</td>
        <td>
          <div className="row">
            <Select
              label={`What to do with ${name}`}
              value={choice}
              options={twin ? DUPLICATE_CHOICES : NEWCOMER_CHOICES}
              onChange={onChoose}
            />
            {twin && (
              <span className="chip select-tone" title={`The library has ${displayName(twin)}`}>
                {isEditedHere(arrival) ? 'Edited here' : 'Duplicate'}
              </span>
            )}
            {repeats && <span className="chip warn-tone">Repeated</span>}
          </div>
        </td>
      </tr>
      {(open || warnings.length > 0 || hasSummary(character)) && (
        <tr>
          <td colSpan={TRAITS.length + 3} className="import-details">
            <ArrivalSummary character={character} />
            {warnings.length > 0 && (
              <div className="import-warnings">
                <TriangleAlert role="img" aria-label="Warning" />
                <RemarkList remarks={warnings} />
              </div>
            )}
            {open && <pre className="exchange-text">{writeText([character], armouryOf(campaign))}</pre>}
          </td>
        </tr>
      )}
    </tbody>
  )
}
