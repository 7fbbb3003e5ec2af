import type { Asks } from '@shared/encounter/fight'
import type { Theme } from '@shared/ipc/preferences'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import { prefer, usePreferences } from '../state/preferences'
import { changeSettings } from '../state/settings'
import { Segments, TextInput, type Options } from '../ui/fields'
import { GenreSelect } from '../ui/GenreSelect'
import { SettingRow } from './SettingRow'

const THEMES: Options<Theme> = [
  ['system', 'System'],
  ['light', 'Light'],
  ['dark', 'Dark'],
]

const ASKED: Options<Asks> = [
  ['nobody', 'Nobody'],
  ['players', 'Players'],
  ['everyone', 'Everyone'],
]

export function GeneralSettings(): ReactNode {
  const { name, asks } = useSettings()
  const { theme } = usePreferences()
  return (
    <>
      <SettingRow
        name="Campaign name"
        explains="Shown in the window and on printed pages. The file keeps its own name."
      >
        <TextInput
          label="Campaign name"
          className="setting-text"
          value={name}
          onChange={(text) => changeSettings('rename the campaign', { name: text }, 'campaign-name')}
        />
      </SettingRow>
      <SettingRow name="Genre" explains="Quick NPCs take their names from it, and its archetypes come first.">
        <GenreSelect />
      </SettingRow>
      <SettingRow
        name="Who rolls real dice"
        explains="The app waits for their dice to be typed, and makes all other rolls itself."
      >
        <Segments
          label="Who rolls real dice"
          value={asks}
          options={ASKED}
          onChange={(next) => changeSettings('change who rolls real dice', { asks: next })}
        />
      </SettingRow>
      <SettingRow name="Theme" explains="For this computer, in every campaign.">
        <Segments
          label="Theme"
          value={theme}
          options={THEMES}
          onChange={(chosen) => prefer({ theme: chosen })}
        />
      </SettingRow>
    </>
  )
}
