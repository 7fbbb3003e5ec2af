import './shell.css'
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react'
import { CampaignGate } from '../campaigns/CampaignGate'
import { CampaignWarnings } from '../campaigns/CampaignWarnings'
import { CharactersScreen } from '../characters/CharactersScreen'
import { DropToImport } from '../exchange/DropToImport'
import { useView, type Screen } from '../state/view'
import { deferred } from '../ui/deferred'
import { Guard } from '../ui/Guard'
import { Notices } from './Notices'
import { Panels } from './Panels'
import { TopBar } from './TopBar'
import { useShortcuts } from './use-shortcuts'

const SCREENS: Record<Screen, ComponentType> = {
  characters: CharactersScreen,
  encounters: deferred(async () => (await import('../encounters/EncountersScreen')).EncountersScreen),
  party: lazy(() => import('../party/PartyScreen')),
  notes: lazy(() => import('../notes/NotesScreen')),
  settings: lazy(() => import('../settings/SettingsScreen')),
}

function CurrentScreen(): ReactNode {
  const screen = useView((view) => view.screen)
  const Shown = SCREENS[screen]
  return (
    <Guard key={screen} name="This screen">
      <Suspense>
        <Shown />
      </Suspense>
    </Guard>
  )
}

export function App(): ReactNode {
  useShortcuts()
  return (
    <>
      <CampaignGate>
        <div className="shell">
          <TopBar />
          <CampaignWarnings />
          <main>
            <CurrentScreen />
          </main>
        </div>
        <DropToImport />
      </CampaignGate>
      <Panels />
      <Notices />
    </>
  )
}
