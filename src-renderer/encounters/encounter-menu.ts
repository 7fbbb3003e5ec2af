import type { Encounter } from '@shared/campaign/encounter'
import { openPanel } from '../state/panels'
import type { MenuEntry } from '../ui/Menu'
import { deleteEncounter, duplicateEncounter, resetEncounter } from './actions'

export function encounterMenu(encounter: Encounter): MenuEntry[] {
  const encounterId = encounter.id
  const reset = encounter.fight?.over ? 'Reset, leaving the sheets as they are' : 'Reset to before the fight'
  return [
    {
      text: 'Print for paper…',
      run: () => openPanel('print', { subject: { type: 'encounter', encounterId } }),
    },
    {
      text: encounter.fight ? 'Prepare a fresh copy' : 'Duplicate',
      run: () => duplicateEncounter(encounter),
    },
    ...(encounter.fight ? [{ text: reset, run: () => resetEncounter(encounter) }] : []),
    { text: 'Delete encounter', danger: true, run: () => deleteEncounter(encounter) },
  ]
}
