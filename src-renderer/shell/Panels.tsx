import type { ComponentType, ReactNode } from 'react'
import { closePanel, usePanels, type Panel, type PanelName } from '../state/panels'
import { Guard } from '../ui/Guard'
import { onDemand, type Load, type LoadOptions } from '../ui/on-demand'
import { TypeAhead } from './TypeAhead'

function panel<P extends object>(load: Load<P>, options?: LoadOptions): ComponentType<P> {
  return onDemand(load, { ...options, meanwhile: <TypeAhead /> })
}

const PANELS: { [N in PanelName]: ComponentType<Panel<N>> } = {
  about: panel(() => import('./AboutDialog')),
  armoury: panel(() => import('../characters/ArmouryDialog')),
  backups: panel(() => import('../campaigns/BackupsDialog')),
  balance: panel(() => import('../rehearsal/BalanceDialog')),
  dice: panel(() => import('../dice/DiceTray'), { soon: true }),
  'end-fight': panel(() => import('../encounters/ending/EndFightDialog')),
  export: panel(() => import('../exchange/ExportDialog')),
  'from-here': panel(() => import('../rehearsal/FromHereDrawer')),
  import: panel(() => import('../exchange/ImportDialog')),
  jot: panel(() => import('../table/JotBar'), { soon: true }),
  keys: panel(() => import('./KeysDialog')),
  'name-campaign': panel(() => import('../campaigns/NameCampaignDialog')),
  palette: panel(() => import('./Palette'), { soon: true }),
  player: panel(async () => {
    const controls = await import('../player/PlayerControls')
    await controls.displayTakenOver
    return controls
  }),
  print: panel(() => import('../print/PrintDialog')),
  'quick-npc': panel(() => import('../characters/QuickNpcDialog')),
  rehearsal: panel(() => import('../rehearsal/RehearsalDialog')),
  rules: panel(() => import('../reference/RulesDialog')),
}

export function Panels(): ReactNode {
  return usePanels((panels) => panels.open).map(({ name, props, serial }) => {
    const Shown = PANELS[name] as ComponentType<{ onClose: () => void }>
    return (
      <Guard key={serial} name="A panel">
        <Shown {...props} onClose={() => closePanel(name)} />
      </Guard>
    )
  })
}
