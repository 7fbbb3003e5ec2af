import './ui/base.css'
// First, so that the fonts and the campaign are on their way while the rest of the script runs.
import './ui/first-fonts'
import './campaigns/asked-ahead'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { startUp } from './campaigns/start-up'
import { App } from './shell/App'

const root = createRoot(document.getElementById('root') as HTMLElement)
// The first render has the campaign, since an empty one would only cost time, and takes keys as soon as it is there.
void startUp().finally(() => flushSync(() => root.render(<App />)))
