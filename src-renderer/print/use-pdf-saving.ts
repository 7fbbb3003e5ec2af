import type { News } from '@shared/ipc/contract'
import type { PrintJob } from '@shared/print/job'
import { useEffect, useState } from 'react'
import { bridge } from '../state/bridge'
import { notify } from '../state/notices'

interface Saving {
  /** Null while no PDF is being made. */
  progress: News['pdf:progress'] | null
  problem: string | null
  save: (job: PrintJob) => Promise<void>
  cancel: () => void
}

const cancel = (): void => void bridge.call('pdf:cancel', null)

export function usePdfSaving(onSaved: () => void): Saving {
  const [progress, setProgress] = useState<Saving['progress']>(null)
  const [problem, setProblem] = useState<string | null>(null)
  useEffect(() => cancel, [])

  async function save(job: PrintJob): Promise<void> {
    setProblem(null)
    setProgress({ done: 0, of: 1, doing: 'Choosing where to save' })
    const stopListening = bridge.listen('pdf:progress', setProgress)
    const result = await bridge.call('pdf:save', job)
    stopListening()
    setProgress(null)
    if (!result.ok) return setProblem(result.message)
    if (!result.value) return
    notify(`Saved ${result.value.fileName}`)
    onSaved()
  }

  return { progress, problem, save, cancel }
}
