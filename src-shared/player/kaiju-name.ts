import type { Character } from '../campaign/character'
import { UNKNOWN_KAIJU } from '../rules/erupted-as'
import type { Gate } from './gate'

/** The players' name for an erupted form that has a look of its own. It never falls back on the small form's. */
export const kaijuName = ({ eruptedAs }: Character, gate: Gate): string =>
  eruptedAs?.name.trim() || gate.worded(UNKNOWN_KAIJU)
