import type { PictureStatus } from '@shared/ipc/picture-calls'
import { counted } from '@shared/numbers'
import { TriangleAlert, X } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { bridge } from '../state/bridge'
import { restFocus } from '../state/resting-focus'
import { IconButton } from '../ui/Button'
import { makePreviews } from './make-previews'

function wordsFor({ folder, missing, problem }: PictureStatus): string | null {
  if (missing === 0) return problem
  return `${counted(missing, 'picture')} cannot be found, and will look blurred. Put the folder “${folder}” beside the campaign’s file, or wait for it to sync.`
}

/** Says what is wrong with the campaign's folder of pictures, and makes the previews that are lacking. */
export default function FolderNotice(): ReactNode {
  const [status, setStatus] = useState<PictureStatus | null>(null)
  const [isDismissed, setDismissed] = useState(false)
  useEffect(() => {
    const take = (latest: PictureStatus): void => {
      setStatus(latest)
      makePreviews(latest.withoutPreview)
    }
    void bridge.call('pictures:status', null).then((result) => result.ok && take(result.value))
    return bridge.listen('pictures:status', take)
  }, [])
  const words = status && wordsFor(status)
  if (!words || isDismissed) return null
  const dismiss = (): void => {
    setDismissed(true)
    restFocus()
  }
  return (
    <section className="campaign-warnings" aria-label="Warning about the pictures">
      <div role="alert" className="callout row warn-tone">
        <TriangleAlert aria-hidden />
        <p className="campaign-words">{words}</p>
        <IconButton small label="Dismiss" icon={X} onClick={dismiss} />
      </div>
    </section>
  )
}
