import { KINDS } from '@shared/campaign/kinds'
import type { Difference } from '@shared/ipc/campaign-calls'
import { counted } from '@shared/numbers'
import type { ReactNode } from 'react'
import { Check } from '../ui/fields'
import { TextDifference } from './TextDifference'

const SINCE: Record<Difference['since'], { text: string; tone: string; effect: string }> = {
  deleted: { text: 'Only in this version', tone: 'good-tone', effect: 'Brings it back.' },
  changed: { text: 'Changed', tone: 'warn-tone', effect: '' },
  added: { text: 'Only in the campaign', tone: 'danger-tone', effect: 'Deletes it.' },
}

export function titleOf({ kind, name }: Difference): string {
  return KINDS[kind].soleTitle ?? (name || `Unnamed ${KINDS[kind].noun}`)
}

interface Props {
  differences: Difference[]
  ticked: ReadonlySet<string>
  onTick: (ticked: ReadonlySet<string>) => void
}

export function DifferenceTable({ differences, ticked, onTick }: Props): ReactNode {
  const tick = (id: string, on: boolean): void =>
    onTick(new Set(on ? [...ticked, id] : [...ticked].filter((other) => other !== id)))
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Difference</th>
          <th scope="col">What restoring does</th>
        </tr>
      </thead>
      <tbody>
        {differences.map((difference) => {
          const {
            id,
            kind,
            since,
            details,
            others = [],
            rejoinsParty,
            history: { restored = 0, removed = 0 } = {},
            relations = { restored: 0, removed: 0 },
          } = difference
          return (
            <tr key={id}>
              <th scope="row">
                <Check label={titleOf(difference)} value={ticked.has(id)} onChange={(on) => tick(id, on)} />
                <div className="soft small-print backups-kind">{KINDS[kind].noun}</div>
              </th>
              <td>
                <span className={`chip ${SINCE[since].tone}`}>{SINCE[since].text}</span>
              </td>
              <td className="campaign-words">
                {SINCE[since].effect}
                {details.map(({ field, before, now, passages }, index) => (
                  <div key={index}>
                    <span className="soft">{field}:</span>{' '}
                    {passages ? (
                      <TextDifference parts={passages} gaining="before" />
                    ) : (
                      <>
                        {now} → <strong>{before}</strong>
                      </>
                    )}
                  </div>
                ))}
                {others.length > 0 && <div>And more, in: {others.join(', ')}.</div>}
                {rejoinsParty && <div>Puts them back in the party.</div>}
                {restored > 0 && <div>Brings back {counted(restored, 'line')} of history.</div>}
                {removed > 0 && <div>Deletes {counted(removed, 'newer line')} of history.</div>}
                {relations.restored > 0 && <div>Puts back {counted(relations.restored, 'relation')}.</div>}
                {relations.removed > 0 && <div>Deletes {counted(relations.removed, 'newer relation')}.</div>}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
