import type { Question } from '@shared/campaign/question'
import type { Change } from '@shared/campaign/records'
import type { ChangedField } from '@shared/comparison/changed-fields'
import { versionIn } from '@shared/comparison/text-difference'
import { keepingBoth, keepingThis, takingOther } from '@shared/merge/answers'
import { sideBySide } from '@shared/merge/side-by-side'
import { useId, type MouseEvent, type ReactNode } from 'react'
import { campaign, useCampaign } from '../state/campaign'
import { commit } from '../state/commit'
import { recallLog } from '../state/old-log'
import { Button } from '../ui/Button'
import { TextDifference } from './TextDifference'

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

function Heading({ text, at }: { text: string; at: number | null }): ReactNode {
  return (
    <th scope="col">
      {text}
      {at !== null && at < 8e15 && <div className="soft small-print">{WHEN.format(at)}</div>}
    </th>
  )
}

function Cell({ row, version }: { row: ChangedField; version: 'now' | 'before' }): ReactNode {
  return (
    <td className="campaign-words">
      {row.passages ? (
        <TextDifference parts={versionIn(row.passages, version)} gaining={version} />
      ) : (
        row[version]
      )}
    </td>
  )
}

export function TwoVersions({ question }: { question: Question }): ReactNode {
  const heading = useId()
  // What each answer would do follows the record as it is edited.
  useCampaign(() => campaign.find(question.about))
  const { title, cause, isDeletion, rows, others } = sideBySide(question, campaign)

  const answering =
    (answer: (question: Question, find: typeof campaign.find) => Change | null) =>
    (event: MouseEvent<HTMLElement>): void => {
      // The second click of two would answer the question that takes this one's place.
      if (event.detail > 1) return
      event.currentTarget.closest<HTMLElement>('.drawer')?.focus()
      const { put = [], remove = [] } = answer(question, campaign.find) ?? {}
      void recallLog([...put.map(({ id }) => id), ...remove], () => {
        if (campaign.find(question.id))
          commit(`choose a version of ${title}`, answer(question, campaign.find) ?? {}, {
            unjournalled: true,
          })
      })
    }

  return (
    <section className="two-versions stack" aria-labelledby={heading}>
      <div>
        <h3 id={heading} className="campaign-words">
          {title}
        </h3>
        <p className="soft">{cause}</p>
      </div>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">What differs</th>
            <Heading text="In use now" at={question.kept.at} />
            <Heading text="The other version" at={question.other.at} />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row" className="campaign-words">
                {row.field}
              </th>
              <Cell row={row} version="now" />
              <Cell row={row} version="before" />
            </tr>
          ))}
        </tbody>
      </table>
      {others.length > 0 && <p>And more, in: {others.join(', ')}.</p>}
      <div className="two-versions-answers">
        <div>
          {keepingBoth(question, campaign.find) && (
            <Button onClick={answering(keepingBoth)}>Keep both</Button>
          )}
        </div>
        <Button onClick={answering(keepingThis)}>{isDeletion ? 'Keep it' : 'Keep this one'}</Button>
        <Button onClick={answering(takingOther)}>{isDeletion ? 'Delete it' : 'Use the other'}</Button>
      </div>
    </section>
  )
}
