import './about.css'
import type { Output } from '@shared/ipc/contract'
import { useEffect, useState, type ReactNode } from 'react'
import icon from '../../build/icon.svg'
import { bridge } from '../state/bridge'
import type { Panel } from '../state/panels'
import { Dialog } from '../ui/Dialog'

const CREDITS = [
  ['The Tarafore system', 'Tim Dedeaux, in Tales from the Rocket House on rpg.net'],
  ['Phased initiative', 'After an idea of Mary Kuhner’s'],
  ['The kaiju adaptation', 'ReginaldGusto'],
  ['Tactical Order of Actions', 'Go Action Fun Time'],
]

function Notices(): ReactNode {
  const [text, setText] = useState<string>()

  function load(): void {
    if (text) return
    fetch('assets/third-party-notices.txt')
      .then((response) => response.text())
      .then(setText, () => setText('The notices could not be read.'))
  }

  return (
    <details onToggle={load}>
      <summary>Third-party notices</summary>
      <pre className="about-notices" role="region" aria-label="Third-party notices" tabIndex={0}>
        {text}
      </pre>
    </details>
  )
}

export default function AboutDialog({ onClose }: Panel<'about'>): ReactNode {
  const [about, setAbout] = useState<Output<'app:about'>>()
  useEffect(() => {
    void bridge.call('app:about', null).then((result) => result.ok && setAbout(result.value))
  }, [])

  return (
    <Dialog title="About Tarafore GM" onClose={onClose}>
      <div className="stack">
        <div className="about-head">
          <img src={icon} alt="" />
          <div>
            <p>A campaign manager for game masters of Tarafore and its kaiju adaptation.</p>
            <p className="soft">
              Version {about?.version}
              {about?.host === 'browser' && ', running in your browser'}
            </p>
          </div>
        </div>
        <h3 className="eyebrow">The game</h3>
        <dl className="about-credits">
          {CREDITS.map(([what, who]) => (
            <div key={what}>
              <dt className="soft">{what}</dt>
              <dd>{who}</dd>
            </div>
          ))}
        </dl>
        <h3 className="eyebrow">The app</h3>
        <p>
          This app is unofficial: none of the game’s authors made it or has endorsed it. It is free software
          under the MIT licence, and sends nothing over the network.
        </p>
        <Notices />
      </div>
    </Dialog>
  )
}
