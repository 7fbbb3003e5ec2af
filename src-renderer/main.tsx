import './ui/base.css'
// First, so that the fonts load while the rest of the script runs.
import './ui/first-fonts'
import { createRoot } from 'react-dom/client'
import { startUp } from './campaigns/start-up'
import { App } from './shell/App'

const root = createRoot(document.getElementById('root') as HTMLElement)
// The first render has the campaign: an empty one before it would only cost time.
void startUp().finally(() => root.render(<App />))
