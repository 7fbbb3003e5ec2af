import { PREVIEWED_PICTURES, type PrintJob } from '@shared/print/job'
import { useMemo, type ReactNode } from 'react'
import { PreviewPage } from './PreviewPage'
import { usePreview } from './use-preview'

/** A preview must be quick, so a long run of characters shows its start. */
const PREVIEWED_CHARACTERS = 24

function startOf(job: PrintJob): PrintJob {
  const { subject } = job
  if (!('characterIds' in subject) || subject.characterIds.length <= PREVIEWED_CHARACTERS) return job
  return {
    ...job,
    subject: { ...subject, characterIds: subject.characterIds.slice(0, PREVIEWED_CHARACTERS) },
  }
}

export function PrintPreview({ job }: { job: PrintJob }): ReactNode {
  const previewed = useMemo(() => startOf(job), [job])
  const { pdf, isRough, problem, busy } = usePreview(previewed)
  const pages = pdf?.numPages ?? 0
  const size =
    previewed === job
      ? `${pages} ${pages === 1 ? 'page' : 'pages'}`
      : `The first ${PREVIEWED_CHARACTERS} characters. The PDF will have them all.`
  const rough = isRough
    ? `. Only the first ${PREVIEWED_PICTURES} pictures are sharp here. In the PDF all will be.`
    : ''
  return (
    <>
      <p className="print-caption soft" role="status">
        {busy ? 'Setting the pages…' : (problem ?? size + rough)}
      </p>
      <div
        className={`print-pages ${job.paper}`}
        role="group"
        aria-label="Preview"
        aria-busy={busy}
        tabIndex={0}
      >
        {pdf &&
          Array.from({ length: pages }, (_, index) => (
            <PreviewPage key={index} pdf={pdf} number={index + 1} />
          ))}
      </div>
    </>
  )
}
