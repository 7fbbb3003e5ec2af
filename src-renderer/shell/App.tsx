import './shell.css'
import { useEffect, type ComponentType, type ReactNode } from 'react'
import { CampaignGate } from '../campaigns/CampaignGate'
import { CampaignWarnings } from '../campaigns/CampaignWarnings'
import { Opening } from '../campaigns/Opening'
import { CharactersScreen } from '../characters/CharactersScreen'
import { DropToImport } from '../exchange/DropToImport'
import { PictureWarning } from '../pictures/PictureWarning'
import { useRecord } from '../state/campaign'
import { watchDoubleClicks } from '../state/double-click'
import { watchTyping } from '../state/typing'
import { useView, type Screen } from '../state/view'
import { watchFields } from '../ui/field-undo'
import { Guard } from '../ui/Guard'
import { onDemand } from '../ui/on-demand'
import { Notices } from './Notices'
import { Panels } from './Panels'
import { SidePane } from './SidePane'
import { Speech } from './Speech'
import { TopBar } from './TopBar'
import { useShortcuts } from './use-shortcuts'

const SCREENS: Record<Screen, ComponentType> = {
  characters: CharactersScreen,
  encounters: onDemand(() => import('../encounters/EncountersScreen'), { soon: true }),
  table: onDemand(() => import('../table/TableScreen')),
  notes: onDemand(() => import('../notes/NotesScreen')),
  settings: onDemand(() => import('../settings/SettingsScreen')),
}

function CurrentScreen(): ReactNode {
  const screen = useView((view) => view.screen)
  const Shown = SCREENS[screen]
  return (
    <Guard key={screen} name="This screen">
      <Shown />
    </Guard>
  )
}

const SceneDrawer = onDemand(() => import('../dice/SceneDrawer'), { soon: true })

function LatestScene(): ReactNode {
  const scene = useRecord('latest-scene', 'latest-scene')
  return (
    scene && (
      <Guard name="The roll">
        <SceneDrawer scene={scene} />
      </Guard>
    )
  )
}

export function App(): ReactNode {
  useShortcuts()
  useEffect(watchTyping, [])
  useEffect(watchFields, [])
  useEffect(watchDoubleClicks, [])
  return (
    <>
      <CampaignGate>
        <div className="shell">
          <TopBar />
          <CampaignWarnings />
          <PictureWarning />
          <div className="shell-body">
            <main>
              <CurrentScreen />
            </main>
            <SidePane />
          </div>
        </div>
        <LatestScene />
        <DropToImport />
      </CampaignGate>
      <Opening />
      <Panels />
      <Notices />
      <Speech />
    </>
  )
}
