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

/** A browser hands over only what was chosen, so a campaign's file comes without the folder beside it. */
function pictureRemarks({ reading, pictures }: ReadSource): Remark[] {
  const records = ('value' in reading && reading.value.campaign) || []
  const folder = records.find((record) => record.kind === 'picture-folder')
  if (!folder || records.every((record) => record.kind !== 'picture' || pictures?.has(record.file))) return []
  const message = `Its pictures come in full if that campaign has been open on this computer. If not, drop its file here together with the folder “${folder.name}”, or you get only small previews.`
  return [{ where: '', message }]
}

/** All that is said of whole files, and of the characters that could not be read. */
export function ImportRemarks({ read }: { read: ReadSource[] }): ReactNode {
  const gather = (pick: (source: ReadSource) => Remark[]): Remark[] =>
    read.flatMap((source) =>
      pick(source).map((remark) => ({
        ...remark,
        where: [read.length > 1 && source.fileName, remark.where].filter(Boolean).join(', '),
      })),
    )
  const problems = gather(({ reading }) =>
    'value' in reading ? reading.value.problems : [{ where: '', message: reading.problem }],
  )
  const warnings = gather((source) =>
    'value' in source.reading ? [...pictureRemarks(source), ...source.reading.value.warnings] : [],
  )
  return (
    <>
      {problems.length > 0 && (
        <div className="callout danger-tone" role="alert">
          <h3 className="eyebrow">Cannot be imported</h3>
          <RemarkList remarks={problems} />
        </div>
      )}
      {warnings.length > 0 && (
        <div
          className="callout warn-tone import-notices"
          role="group"
          aria-label="How it was read"
          tabIndex={0}
        >
          <h3 className="eyebrow">How it was read</h3>
          <RemarkList remarks={warnings} />
        </div>
      )}
    </>
  )
}
