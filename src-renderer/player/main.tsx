import { createRoot } from 'react-dom/client'
import type { PlayerView } from '../../src-shared/player/view'

declare global {
  interface Window {
    /** This window's only link to the app: it can listen, and nothing else. */
    taraforePlayer: { listen(listener: (view: PlayerView) => void): void }
  }
}

const container = document.getElementById('root')
if (container) {
  const root = createRoot(container)
  window.taraforePlayer.listen((view) => root.render(view.type === 'handout' && <h1>{view.title}</h1>))
}
