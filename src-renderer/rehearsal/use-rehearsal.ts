import type { Report } from '@shared/rehearsal/report'
import { useEffect, useState } from 'react'
import type { RehearsalJob } from './rehearsal-worker'

interface Progress {
  /** The latest figures, with the job that gave them: the last job's stay in view until this one has some. */
  shown: { job: RehearsalJob; report: Report } | null
  done: number
  running: boolean
  failure: string | null
  /** Keeps the figures so far. */
  stop: () => void
}

/** Plays a job in a worker of its own, which a new job or `stop` ends at once. */
export function useRehearsal(job: RehearsalJob | null): Progress {
  const [shown, setShown] = useState<Progress['shown']>(null)
  const [halt, setHalt] = useState<{ job: RehearsalJob | null; failure: string | null } | null>(null)
  const halted = halt?.job === job ? halt : null

  useEffect(() => {
    if (!job || halted) return
    const worker = new Worker(new URL('./rehearsal-worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      setShown({ job, report })
      if (report.runs === job.runs) worker.terminate()
    }
    worker.onerror = (event) => {
      event.preventDefault()
      setHalt({ job, failure: `The rehearsal stopped. ${event.message ?? ''}` })
    }
    worker.postMessage(job)
    return () => worker.terminate()
  }, [job, halted])

  const done = shown?.job === job ? shown.report.runs : 0
  const running = job !== null && !halted && done < job.runs
  return {
    shown: running || done > 0 ? shown : null,
    done,
    running,
    failure: halted?.failure ?? null,
    stop: () => setHalt({ job, failure: null }),
  }
}
