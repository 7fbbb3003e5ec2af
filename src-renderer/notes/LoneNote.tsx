import './notes.css'

/** A note's page with its styles, for use away from the Notes screen. */
export { NotePage as default } from './NotePage'
