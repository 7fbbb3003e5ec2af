import './ui/base.css'
import './campaigns/head-start'
import { createRoot } from 'react-dom/client'
import { startUp } from './campaigns/start-up'
import { App } from './shell/App'

void startUp()
const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
