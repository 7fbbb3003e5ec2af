import type { Problem, Remark } from '@shared/exchange/findings'
import { cite } from '@shared/notation/misread'
import type { ReactNode } from 'react'
import type { ReadSource } from './import-worker'

const MOST_SHOWN = 200

export function RemarkList({ remarks }: { remarks: (Remark & Partial<Problem>)[] }): ReactNode {
  return (
    <ul className="plain-list import-remarks">
      {remarks.slice(0, MOST_SHOWN).map(({ where, name, message }, index) => (
        <li key={index}>
          {where && <strong>{name ? `${where}, ${cite(name)}` : where}: </strong>}
          {message}
        </li>
      ))}
      {remarks.length > MOST_SHOWN && <li>And {remarks.length - MOST_SHOWN} more.</li>}
    </ul>
  )
}

const CAMPAIGN_REMARK: Remark = {
  where: '',
  message: 'Only the characters of a campaign are imported, with their portraits.',
}

/** All that is said of whole files, and of the characters that could not be read. */
export function ImportRemarks({ read }: { read: ReadSource[] }): ReactNode {
  const gather = (pick: (reading: ReadSource['reading']) => Remark[]): Remark[] =>
    read.flatMap(({ fileName, reading }) =>
      pick(reading).map((remark) => ({
        ...remark,
        where: [read.length > 1 && fileName, remark.where].filter(Boolean).join(', '),
      })),
    )
  const problems = gather((reading) =>
    'value' in reading ? reading.value.problems : [{ where: '', message: reading.problem }],
  )
  const warnings = gather((reading) => {
    if ('problem' in reading) return []
    const { format, warnings: own } = reading.value
    return format === 'campaign' ? [CAMPAIGN_REMARK, ...own] : own
  })
  return (
    <>
      {problems.length > 0 && (
        <div className="callout danger-tone" role="alert">
          <h3 className="eyebrow">Cannot be imported</h3>
          <RemarkList remarks={problems} />
        </div>
      )}
      {warnings.length > 0 && (
        <div className="callout warn-tone">
          <h3 className="eyebrow">How it was read</h3>
          <RemarkList remarks={warnings} />
        </div>
      )}
    </>
  )
}
