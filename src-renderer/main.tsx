import './ui/base.css'
// First, so that the fonts and the campaign are on their way while the rest of the script runs.
import './ui/first-fonts'
import './campaigns/asked-ahead'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { useDesk } from './state/desk'
import { startUp } from './campaigns/start-up'
import { App } from './shell/App'
import { showCutTextWhole } from './ui/cut-text'
import { guardInputMethod } from './ui/input-method'

guardInputMethod()
showCutTextWhole()

const root = createRoot(document.getElementById('root') as HTMLElement)
const slowOpening = new Promise((resolve) => useDesk.subscribe(({ opening }) => opening && resolve(opening)))
// An empty first render would only cost time, so it waits for something to show, and takes keys as soon as it is there.
void Promise.race([startUp(), slowOpening]).finally(() => flushSync(() => root.render(<App />)))
