import { Refused } from '@shared/encounter/refusal'
import { noticesOf, type PrintNotices } from '@shared/print/document'
import type { PrintJob } from '@shared/print/job'
import { useMemo, type ReactNode } from 'react'
import { KeptBackNotice } from '../secrets/KeptBackNotice'
import { campaign } from '../state/campaign'
import { Check } from '../ui/fields'

const MOST_TOLD = 3

function noticesFor(job: PrintJob): PrintNotices {
  try {
    return noticesOf(campaign, job)
  } catch (error) {
    // The preview says why such an encounter cannot be printed.
    if (error instanceof Refused) return { changes: [], keptBack: [] }
    throw error
  }
}

interface SecretNoticesProps {
  job: PrintJob
  onAllow: (words: string[]) => void
}

/** What the chosen document does with secrets. It stands beside Save, so that it cannot be out of sight. */
export function SecretNotices({ job, onAllow }: SecretNoticesProps): ReactNode {
  const { changes, keptBack } = useMemo(() => noticesFor({ ...job, allowed: [] }), [job])
  const words = keptBack.map((each) => each.words)
  return (
    <div className="print-secrets stack tight grow">
      {changes.length > 0 && (
        <p className="callout small-print">
          {changes.slice(0, MOST_TOLD).join(' ')}
          {changes.length > MOST_TOLD && ` And ${changes.length - MOST_TOLD} more.`}
        </p>
      )}
      <KeptBackNotice names={keptBack}>
        <Check
          label="Print as typed, not as an alias or “someone”"
          value={words.every((each) => job.allowed?.includes(each))}
          onChange={(on) => onAllow(on ? words : [])}
        />
      </KeptBackNotice>
    </div>
  )
}
