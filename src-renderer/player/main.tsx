import '@fontsource-variable/inter/wght.css'
import '@fontsource/alegreya/700.css'
import './window.css'
import type { SentView } from '@shared/player/view'
import { createRoot } from 'react-dom/client'
import { useRegions } from '../pictures/regions'
import { PlayerScreen } from './PlayerScreen'

declare global {
  interface Window {
    /** This window's only link to the app: it can listen, and nothing else. */
    taraforePlayer: { listen(listener: (view: SentView) => void): void }
  }
}

const container = document.getElementById('root')
if (container) {
  const root = createRoot(container)
  window.taraforePlayer.listen((view) => {
    useRegions.setState(view.regions ?? {}, true)
    root.render(
      <main>
        <PlayerScreen view={view} />
      </main>,
    )
  })
}
