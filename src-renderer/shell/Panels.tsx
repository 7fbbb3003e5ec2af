import { lazy, Suspense, type ComponentType, type ReactNode } from 'react'
import { closePanel, usePanels, type Panel, type PanelName } from '../state/panels'
import { deferred } from '../ui/deferred'
import { Guard } from '../ui/Guard'
import { FindAnything } from './FindAnything'

/** Panels load on first use, to keep launch short; those that take the very next key press load after the first frame. */
const PANELS: { [N in PanelName]: ComponentType<Panel<N>> } = {
  about: lazy(() => import('./AboutDialog')),
  armoury: lazy(() => import('../characters/ArmouryDialog')),
  backups: lazy(() => import('../campaigns/BackupsDialog')),
  dice: deferred(async () => (await import('../dice/DiceTray')).DiceTray),
  'end-fight': lazy(() => import('../party/EndFightDialog')),
  export: lazy(() => import('../exchange/ExportDialog')),
  import: lazy(() => import('../exchange/ImportDialog')),
  keys: lazy(() => import('./KeysDialog')),
  'name-campaign': lazy(() => import('../campaigns/NameCampaignDialog')),
  palette: FindAnything,
  player: lazy(() => import('../player/PlayerControls')),
  print: lazy(() => import('../print/PrintDialog')),
  'quick-npc': lazy(() => import('../characters/QuickNpcDialog')),
  rehearsal: lazy(() => import('../rehearsal/RehearsalDialog')),
  rules: lazy(() => import('../reference/RulesDrawer')),
}

export function Panels(): ReactNode {
  return usePanels((panels) => panels.open).map(({ name, props, serial }) => {
    const Shown = PANELS[name] as ComponentType<{ onClose: () => void }>
    return (
      <Guard key={serial} name="A panel">
        <Suspense>
          <Shown {...props} onClose={() => closePanel(name)} />
        </Suspense>
      </Guard>
    )
  })
}
